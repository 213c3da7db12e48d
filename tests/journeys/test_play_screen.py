"""How the play screen of noughts and crosses shares out the window, and how a result looks and sounds."""

from random import Random

import pytest

from oxs.ai.noughts.levels import Level, Personality, choose_move
from oxs.components.motion import Floating
from oxs.rules.boards.game import Place
from oxs.rules.work import finish
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.effects import remember
from oxs.systems.layers import layout_of, overhead
from oxs.table.messages import Ready
from oxs.ui.content import Text
from oxs.ui.effects import Confetti, Notify, Sparks
from oxs.ui.geometry import Viewport
from oxs.ui.layout import lay_out
from oxs.ui.theme import CLASSIC, SPOOKY, theme_for
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.scenes.noughts import DRAWN, lose, sudden_death
from tests.scenes.online import StandIn
from tests.ui.sweep import geometry_faults

STARTER_WINS = (0, 3, 1, 4, 2)
VERDICTS = {"draw", "round_win", "round_lose", "match_win", "match_lose", "spooky_win"}
LYING = [(1280, 720), (1920, 1080), (3440, 1440), (1280, 800), (1024, 768), (1024, 720)]
UPRIGHT = [(720, 1280), (1080, 1920), (800, 1280), (768, 1024), (720, 1024)]


def places(game, *keys):
    return [game.element(key).rect for key in keys] + [cell.rect for cell in game.all(Role.CELL)]


def verdicts(game):
    return [sound for sound in game.sounds if sound in VERDICTS]


def line_colours(game):
    """Of the winning line and of the tiles under it."""
    tiles = [each.widget.skin.glow for each in game.elements if each.key.startswith("glow ")]
    return {game.theme.colour(ink) for ink in (game.element("winning line").widget.content.ink, *tiles)}


def play_well(game):
    while (round_ := game.session.views[0].match.round).outcome is None:
        if round_.position.side == game.session.seat:
            game.place(finish(choose_move(round_.position, Level.PERFECT, Personality.BALANCED, Random(0))))
        game.wait(2).settle()
    return game


@pytest.mark.parametrize("size", LYING + UPRIGHT, ids=str)
@pytest.mark.parametrize("board", ["3×3", "4×4", "5×5"])
def test_the_board_takes_most_of_the_window(tmp_path, board, size):
    game = Driver.launch(tmp_path, size=size).press("vs AI").choose("Board", board).press("Start")
    slab, window = game.element("board").rect, Viewport(*size).rect
    if size in UPRIGHT:
        assert slab.width / window.width >= 0.9
    else:
        assert slab.height / window.height >= 0.88
        top, *_, bottom = game.all(Role.CELL)
        assert (bottom.rect.bottom - top.rect.y) / window.height >= 0.75


@pytest.mark.parametrize("text_size", [1.0, 1.25, 1.5])
@pytest.mark.parametrize("size", LYING[2:] + UPRIGHT[2:] + [(1280, 720), (720, 1280)], ids=str)
def test_nothing_moves_or_spills_from_play_to_a_hint_and_the_result(tmp_path, size, text_size):
    def check(corner_button):
        assert places(game, "board", "player 0", "player 1") == before
        assert game.element(corner_button).rect.bottom == pause.bottom
        assert game.element(corner_button).rect.x == pause.x
        assert not list(geometry_faults(game.elements, Viewport(*size)))

    game = Driver.launch(tmp_path, size=size).do(remember(text_size=text_size))
    game.press("vs AI").choose("Difficulty", "Perfect").press("Start")
    before, pause = places(game, "board", "player 0", "player 1"), game.element("pause").rect
    game.place(1)
    check("pause")
    game.wait(2).press("Hint")
    check("pause")
    lose(game)
    check("menu")


@pytest.mark.parametrize("size", LYING + UPRIGHT, ids=str)
def test_a_notice_hides_no_cell(tmp_path, size):
    game = Driver.launch(tmp_path, size=size).press("Local 2-Player").choose("Board", "5×5").press("Start")
    hud = game.do(Notify("Ben would rather play on.")).showing[-1].view(game.context)
    shown = lay_out(hud, Viewport(*size).rect, game.typesetter, {}).values()
    (notice,) = (each.rect for each in shown if each.widget.label == "Ben would rather play on.")
    assert all(cell.rect.overlap(notice).empty for cell in game.all(Role.CELL))


def test_the_offer_of_a_draw_cuts_nothing_short(game):
    assert list(sudden_death(game)) == ["draw on offer"]
    assert [each.key for each in game.elements if each.overflow] == []


@pytest.mark.parametrize("size", LYING, ids=str)
def test_a_notice_hides_no_words_while_there_is_room_elsewhere(tmp_path, size):
    game = Driver.launch(tmp_path, size=size).press("Local 2-Player").press("Start").do(Notify("Ben left."))
    notice = layout_of(overhead()).elements["Ben left."].rect
    words = (each for each in game.elements if isinstance(each.widget.content, Text))
    assert [each.widget.content for each in words if not each.rect.overlap(notice).empty] == []


def test_a_hint_numbers_the_rim_beside_each_row_and_column(game):
    def numbers():
        return [part for part in game.element("board").parts if isinstance(part.content, Text)]

    game.press("vs AI").choose("Board", "4×4").press("Start")
    assert not numbers()
    game.press("Hint")
    cells = [cell.rect for cell in game.all(Role.CELL)]
    assert "".join(part.content.text for part in numbers()) == "12341234"
    for part, cell in zip(numbers()[:4], cells[:4], strict=True):
        assert (part.rect.centre[0], part.rect.centre[1] < cell.y) == (pytest.approx(cell.centre[0]), True)
    for part, cell in zip(numbers()[4:], cells[::4], strict=True):
        assert (part.rect.centre[1], part.rect.centre[0] < cell.x) == (pytest.approx(cell.centre[1]), True)


def test_the_card_and_the_headline_take_the_colour_of_the_player_to_move(game):
    def lit():
        glows = [game.element(f"player {seat}").widget.skin.glow for seat in (0, 1)]
        return glows, game.element("status").widget.content.ink

    game.press("Local 2-Player").press("Start")
    assert lit() == (["blue", None], "blue.text")
    game.place(0)
    assert lit() == ([None, "orange"], "orange.text")


@pytest.mark.parametrize("scheme", ["default", "high_contrast", "spooky"])
@pytest.mark.parametrize("character", [CLASSIC, SPOOKY], ids=["classic", "spooky"])
def test_the_sides_never_share_a_colour(character, scheme):
    theme = theme_for(character, scheme)
    pieces = PieceSet.of(theme)
    for inks in (pieces.inks, pieces.accents):
        first, second = map(theme.colour, inks)
        assert max(abs(one - two) for one, two in zip(first, second, strict=True)) > 0.3


def test_the_ghost_floats_at_setup_and_on_its_turn(game):
    def floating():
        return [
            e.widget.content.model
            for e in game.elements
            if Floating() in e.widget.components and e.widget.pulse
        ]

    game.press("Spooky 4×4")
    assert floating() == ["ghost"]
    game.press("Start")
    assert floating() == ["ghost"]
    game.place(0)
    assert floating() == []


def test_a_victory_is_green_and_celebrated(game):
    game.press("Local 2-Player").press("Start").place(*STARTER_WINS)
    assert game.element("standing").widget.label == "Won in 3 moves"
    assert line_colours(game) == {game.theme.colour("green")}
    assert game.effects(Sparks)
    assert game.effects(Confetti)


def test_a_defeat_by_the_computer_is_red_and_not_celebrated(game):
    lose(game.press("vs AI").choose("Difficulty", "Perfect").press("Start"))
    assert (game.status, game.element("standing").widget.label) == ("Computer wins", "Game over")
    assert line_colours(game) == {game.theme.colour("red")}
    assert not game.effects(Sparks | Confetti)


def test_a_defeat_online_is_red_and_sounds_like_one(game):
    net = StandIn(game)
    game.press("Network Play").press("Host Game").press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready")
    for mine, theirs in ((0, 3), (1, 4), (8, 5)):
        game.place(mine)
        net.friend_sends(Place(theirs))
    assert (game.status, verdicts(game)) == ("Ben wins", ["round_lose"])
    assert line_colours(game) == {game.theme.colour("red")}


def test_at_one_screen_either_side_wins_a_round_or_the_match_and_a_draw_sounds_like_one(game):
    game.press("Local 2-Player").choose("Match", "Best of 5").press("Start").place(*STARTER_WINS)
    for moves in (STARTER_WINS, DRAWN, STARTER_WINS, (0, 3, 1, 4, 8, 5)):
        game.press("Next round").place(*moves)
    assert game.status == "Player 2 wins"
    assert verdicts(game) == ["round_win", "round_win", "draw", "round_win", "match_win"]


@pytest.mark.parametrize(
    ("level", "size", "play", "status", "heard"),
    [
        ("Easy", "5×5", play_well, "Player 1 wins", ["round_win", "match_win"]),
        ("Perfect", "3×3", lose, "Computer wins", ["round_lose", "match_lose"]),
        ("Perfect", "3×3", play_well, "Draw", ["draw", "draw", "draw"]),
    ],
)
def test_against_the_computer_each_result_has_its_own_sound(game, level, size, play, status, heard):
    game.press("vs AI").choose("Difficulty", level).choose("Board", size).choose("In a row", "3")
    play(game.choose("Match", "Best of 3").press("Start"))
    while "Next round" in game.names:
        play(game.press("Next round").wait(2))
    assert (game.status, verdicts(game)) == (status, heard)


def test_a_defeat_in_the_spooky_scheme_has_no_fanfare(game):
    game.do(remember(colour_scheme="spooky")).press("vs AI").choose("Difficulty", "Perfect").press("Start")
    assert verdicts(lose(game)) == ["round_lose"]
