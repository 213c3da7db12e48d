"""A league as lists: the leaderboard and the fixtures."""

from oxs.rules.game import other
from oxs.rules.league import DRAW_POINTS, WIN_POINTS, Fixture, League, Standing
from oxs.rules.players import Colour
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, caption, column, heading, icon, panel, row, scroller, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Role, Widget

SCORING = f"A win is {WIN_POINTS} points and a draw {DRAW_POINTS}"
METALS = {1: "gold", 2: "silver", 3: "bronze"}

_COLUMNS = ("P", "W", "D", "L")
# The height that the rows share, and the most that one takes of it.
_ROWS_HEIGHT, _TALLEST_ROW = 384, 88
_AROUND_THE_ROWS = 112


def colour_of(player: int) -> Colour:
    return list(Colour)[player]


def avatar(player: int, letter: str, size: float = 36) -> Widget:
    ink = colour_of(player)
    mark = text(letter, 16, f"{ink}.text", Weight.BOLD, at=CENTRE, role=Role.NONE, anchor=(CENTRE, CENTRE))
    return stack(
        mark, skin=Skin(f"{ink}.wash", ink, radius=size / 2, border_width=2), width=size, height=size
    )


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def progress_words(league: League) -> str:
    played = sum(fixture.outcome is not None for fixture in league.fixtures)
    return f"{played} of {len(league.fixtures)} matches played"


def result_words(league: League, fixture: Fixture) -> str:
    names, outcome = league.names_in(fixture), fixture.outcome
    if outcome is None:
        return f"{names[0]} vs {names[1]}"
    if outcome.winner is None:
        return f"{names[0]} drew with {names[1]}"
    return f"{names[outcome.winner]} beat {names[other(outcome.winner)]}" + " by forfeit" * outcome.by_forfeit


def leaderboard_height(league: League) -> float:
    """What it needs with text of the usual size."""
    return min(_ROWS_HEIGHT, (_TALLEST_ROW + 4) * len(league.names)) + _AROUND_THE_ROWS


def leaderboard(ctx: Context, league: League) -> Widget:
    """With the largest text, only the points are given beside the names."""
    columns = () if ctx.settings.text_size > 1.25 else _COLUMNS
    scale, height = ctx.settings.text_size, min(_TALLEST_ROW, _ROWS_HEIGHT / len(league.names) - 4)
    titles = (caption(title, at=CENTRE, role=Role.NONE, width=36 * scale) for title in (*columns, "Pts"))
    header = row(
        icon("chart", "accent.text"), heading("Leaderboard", 20, grow=1), *titles, gap=8, pad=(20, 4)
    )
    rows = (_standing(standing, bool(columns), height, scale) for standing in league.standings)
    return panel(
        header,
        scroller("leaderboard", *rows, gap=4),
        text(f"{SCORING}.", ink="muted", pad=(20, 0)),
        role=Role.LIST,
        label="Leaderboard",
        pad=(8, 16),
        gap=0,
    )


def _standing(standing: Standing, in_full: bool, height: float, scale: float) -> Widget:
    figures = (standing.played, standing.wins, standing.draws, standing.losses)
    metal = METALS.get(standing.place) if standing.points else None
    record = f"won {standing.wins}, drawn {standing.draws}, lost {standing.losses}"
    place_ink = f"{metal}.text" if metal else "muted"
    return row(
        text(str(standing.place), 20, place_ink, Weight.BOLD, at=CENTRE, width=24),
        avatar(standing.player, standing.name[0]),
        text(standing.name, 18, weight=Weight.SEMIBOLD, fit=True, grow=1, pad=(4, 0)),
        *(text(str(each), ink="muted", at=CENTRE, width=36 * scale) for each in figures if in_full),
        text(str(standing.points), 20, weight=Weight.BOLD, at=CENTRE, width=36 * scale),
        key=f"standing {standing.player}",
        role=Role.ITEM,
        label=f"{standing.place}. {standing.name}: {counted(standing.points, 'point')}, {record}",
        skin=Skin("gold.wash", "gold") if metal == "gold" else Skin("well"),
        pad=(12, 2),
        gap=8,
        min_height=height,
        glide=True,
    )


def fixture_list(league: League) -> Widget:
    """What is to come, and then the results with the latest first."""
    numbered = list(enumerate(league.fixtures, 1))
    coming = [_fixture(league, *each) for each in numbered if each[1].outcome is None]
    played = [_fixture(league, *each) for each in reversed(numbered) if each[1].outcome]
    results = caption("Results", pad=(12, 4)) if coming and played else None
    return panel(
        row(icon("calendar", "accent.text"), heading("Fixtures", 20), gap=8, pad=(20, 4)),
        scroller("fixtures", *coming, results, *played, gap=4),
        role=Role.LIST,
        label="Fixtures",
        pad=(8, 16),
        gap=0,
    )


def _fixture(league: League, number: int, fixture: Fixture) -> Widget:
    words, is_next = result_words(league, fixture), number - 1 == league.next_index
    mark = "play" if is_next else "check" if fixture.outcome else "clock"
    return row(
        caption(str(number), at=CENTRE, min_width=24),
        column(text(words, ink="muted" if fixture.outcome else "text"), grow=1),
        icon(mark, "accent.text" if is_next else "win.text" if fixture.outcome else "outline", 20),
        key=f"fixture {number}",
        role=Role.ITEM,
        label=f"Match {number}: {words}",
        skin=Skin("accent.wash", "accent") if is_next else Skin("well"),
        pad=(12, 8),
        gap=12,
        min_height=44,
    )
