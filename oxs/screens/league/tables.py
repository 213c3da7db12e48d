"""A league as lists: the leaderboard and the fixtures."""

from collections.abc import Callable
from dataclasses import asdict

from oxs.rules.game import other
from oxs.rules.league import DRAW_POINTS, WIN_POINTS, Fixture, League, Pair, Standing
from oxs.rules.players import Colour, Player
from oxs.screens.screen import Context
from oxs.storage.league import SavedLeague
from oxs.text import _, ngettext, pgettext
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, panel, row, scroller, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Effects, Role, Widget

METALS = {1: "gold", 2: "silver", 3: "bronze"}

# The height that the rows share, and the most that one takes of it.
_ROWS_HEIGHT, _TALLEST_ROW = 384, 88
_AROUND_THE_ROWS = 112


def colour_of(player: int) -> Colour:
    return list(Colour)[player]


def player_of(league: League, player: int) -> Player:
    return Player(league.names[player], colour_of(player))


def _avatar(standing: Standing, is_computer: bool) -> Widget:
    ink = colour_of(standing.player)
    # Players who keep their given names differ only in the number.
    initial = standing.name[-1 if standing.name[-1].isdigit() else 0]
    mark = text(initial, 16, f"{ink}.text", Weight.BOLD, at=CENTRE, role=Role.NONE)
    mark = but(icon("computer", f"{ink}.text", 20) if is_computer else mark, anchor=(CENTRE, CENTRE))
    return stack(mark, skin=Skin(f"{ink}.wash", ink, radius=18, border_width=2), width=36, height=36)


def points_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def scoring_words() -> str:
    return ngettext(
        "A win is {count} point and a draw {draw}.",
        "A win is {count} points and a draw {draw}.",
        WIN_POINTS,
        draw=DRAW_POINTS,
    )


def result_words(league: League, fixture: Fixture) -> str:
    names, outcome = league.names_in(fixture), fixture.outcome
    if outcome is None:
        return _("{first} vs {second}", first=names[0], second=names[1])
    if outcome.winner is None:
        return _("{first} drew with {second}", first=names[0], second=names[1])
    winner, loser = names[outcome.winner], names[other(outcome.winner)]
    if outcome.by_forfeit:
        return _("{winner} beat {loser} by forfeit", winner=winner, loser=loser)
    return _("{winner} beat {loser}", winner=winner, loser=loser)


def leaderboard_height(league: League) -> float:
    """What it needs with text of the usual size."""
    return min(_ROWS_HEIGHT, (_TALLEST_ROW + 4) * len(league.names)) + _AROUND_THE_ROWS


def leaderboard(ctx: Context, saved: SavedLeague) -> Widget:
    """With the largest text, only the points are given beside the names."""
    league, in_full = saved.league, ctx.settings.text_size <= 1.25
    scale, height = ctx.settings.text_size, min(_TALLEST_ROW, _ROWS_HEIGHT / len(league.names) - 4)
    # Translators: these head narrow columns, so keep each to a letter or two.
    columns = (pgettext("played", "P"), pgettext("won", "W"), pgettext("drawn", "D"), pgettext("lost", "L"))
    titles = [caption(title, at=CENTRE, role=Role.NONE, width=36 * scale) for title in columns if in_full]
    points = caption(pgettext("points", "Pts"), at=CENTRE, role=Role.NONE, min_width=36 * scale)
    name = _("Leaderboard")
    header = row(icon("chart", "accent.text"), heading(name, 20, grow=1), *titles, points, gap=8, pad=(20, 4))
    rows = (
        _standing(each, each.player in saved.computers, in_full, height, scale) for each in league.standings
    )
    return panel(
        header,
        scroller("standings", *rows, gap=4),
        text(scoring_words(), ink="muted", pad=(20, 0)),
        key="leaderboard",
        role=Role.LIST,
        label=name,
        pad=(8, 16),
        gap=0,
    )


def _standing(standing: Standing, is_computer: bool, in_full: bool, height: float, scale: float) -> Widget:
    figures = (standing.played, standing.wins, standing.draws, standing.losses)
    metal = METALS.get(standing.place) if standing.points else None
    spoken = ngettext(
        "{place}. {name}: {count} point, won {wins}, drawn {draws}, lost {losses}",
        "{place}. {name}: {count} points, won {wins}, drawn {draws}, lost {losses}",
        standing.points,
        **asdict(standing),
    )
    place_ink = f"{metal}.text" if metal else "muted"
    return row(
        text(str(standing.place), 20, place_ink, Weight.BOLD, at=CENTRE, width=24),
        _avatar(standing, is_computer),
        text(standing.name, 18, weight=Weight.SEMIBOLD, fit=True, grow=1, pad=(4, 0)),
        *(text(str(each), ink="muted", at=CENTRE, width=36 * scale) for each in figures if in_full),
        text(str(standing.points), 20, weight=Weight.BOLD, at=CENTRE, width=36 * scale),
        key=f"standing {standing.player}",
        role=Role.ITEM,
        label=spoken,
        skin=Skin("gold.wash", "gold") if metal == "gold" else Skin("well"),
        pad=(12, 2),
        gap=8,
        min_height=height,
        glide=True,
    )


def fixture_list(saved: SavedLeague, play: Callable[[Pair], Effects]) -> Widget:
    """What is to come, of which people can play any of theirs, and then the results with the latest first."""
    numbered = list(enumerate(saved.league.fixtures, 1))
    coming = [_fixture(saved, *each, play) for each in numbered if each[1].outcome is None]
    played = [_fixture(saved, *each, play) for each in reversed(numbered) if each[1].outcome]
    results = caption(_("Results"), pad=(12, 4)) if coming and played else None
    return panel(
        row(icon("calendar", "accent.text"), heading(_("Fixtures"), 20), gap=8, pad=(20, 4)),
        scroller("fixtures", *coming, results, *played, gap=4),
        role=Role.LIST,
        label=_("Fixtures"),
        key="fixture list",
        pad=(8, 16),
        gap=0,
    )


def _fixture(saved: SavedLeague, number: int, fixture: Fixture, play: Callable[[Pair], Effects]) -> Widget:
    words, is_next = result_words(saved.league, fixture), fixture.players == saved.next_for_people
    playable = fixture.outcome is None and saved.has_a_person(fixture.players)
    mark = "check" if fixture.outcome else "play" if playable else "computer"
    return row(
        caption(str(number), at=CENTRE, min_width=24),
        column(text(words, ink="muted" if fixture.outcome else "text"), grow=1),
        icon(mark, "accent.text" if is_next else "win.text" if fixture.outcome else "outline", 20),
        key=f"fixture {fixture.players}",
        role=Role.BUTTON if playable else Role.ITEM,
        description=_("Play it next") if playable else "",
        on_press=play(fixture.players) if playable else None,
        label=_("Match {number}: {fixture}", number=number, fixture=words),
        skin=Skin("accent.wash", "accent") if is_next else Skin("raised" if playable else "well"),
        pad=(12, 8),
        gap=12,
        min_height=44,
    )
