"""What a screen reader is given to say, and when. `tests/devices/test_orca.py` hears it from a real one."""

import re
from random import Random

import pytest

from oxs.ai.boards.puzzles import all_puzzles
from oxs.devices.outline import focus_of
from oxs.rules.boards.game import Place
from oxs.screens.boards.puzzle import PuzzleScreen
from oxs.screens.effects import Push
from oxs.table.messages import Forfeit, Leave, Pause, Ready
from oxs.ui.input import Key, KeyUp
from oxs.ui.widget import Role
from tests.ears import Ears
from tests.scenes.bulls import enter, hide, home
from tests.scenes.online import StandIn

LONG_ENOUGH = 21  # for anything to have been said


def listening(game):
    ears = Ears(game)
    ears.listen(LONG_ENOUGH)
    return ears


def online(game):
    net = StandIn(game)
    game.press("Network Play").press("Host Game").press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready")
    return net


def test_a_move_its_result_and_the_score_are_one_utterance(game):
    game.press("Local 2-Player").choose("Match", "Best of 3").press("Start").place(0, 3, 1)
    ears = listening(game)
    game.place(4)
    assert ears.listen() == ["<Row 2, column 2: O>", "Player 2 played O at row 2, column 2. Player 1's turn"]
    game.place(2)
    assert ears.listen() == [
        "<Next round>",
        "Player 1 played X at row 1, column 3. Player 1 wins. Score: Player 1 has 1, Player 2 has 0",
    ]
    assert ears.listen(LONG_ENOUGH) == []
    game.key("enter")
    assert ears.said() == ["Player 2's turn. Round 2 of 3"]


@pytest.mark.parametrize("impatient", [False, True])
def test_the_opponents_win_waits_for_the_players_own_move_to_be_spoken(game, impatient):
    net = online(game)
    for mine, theirs in ((0, 3), (1, 4)):
        game.place(mine)
        net.friend_sends(Place(theirs))
    ears = listening(game)
    game.place(8)
    assert ears.said() == ["Player 1 played X at row 3, column 3. Ben's turn"]
    net.friend_sends(Place(5))
    assert ears.listen(1) == []
    assert {"Ben wins", "Row 2, column 3: O", "Rematch"} <= {item.name for item in ears.items}
    if impatient:
        game.key("a")
    assert ears.listen(0.2 if impatient else 8) == [
        "<Rematch>",
        "Ben played O at row 2, column 3. Ben wins. Score: Player 1 has 0, Ben has 1",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_each_move_and_the_result_is_said_once_however_hasty_the_player(game, seed):
    chance = Random(seed)
    game.press("vs AI").press("Start")
    ears, said = listening(game), []
    while "turn" in game.status:
        if game.status == "Player 1's turn" and chance.random() < 0.5:
            game.place(chance.choice([cell for cell, mark in enumerate(game.board) if mark == "."]))
        else:
            game.key(chance.choice(("up", "down", "left", "right")))
        said += ears.said(chance.choice((0, 0.5, 3)))
    told = ". ".join(said + ears.said(LONG_ENOUGH))
    moves = re.findall(r"played (.) at row (.), column (.)", told)
    played = [(3 * int(row) + int(column) - 4, mark) for mark, row, column in moves]
    assert sorted(played) == [(cell, mark) for cell, mark in enumerate(game.board) if mark != "."]
    assert (told.count("'s turn"), told.count(game.status), told.count("Score")) == (len(moves) - 1, 1, 1)


def test_a_turn_is_not_announced_while_a_key_would_still_be_ignored(game):
    ears = listening(game.press("Local 2-Player"))
    game.queue(Key("enter"))
    game.wait()
    assert any(game.wait(0.05) and "Player 1's turn" in ears.heard for _ in range(40))
    assert game.key("enter").board == "X........"


def test_a_move_on_the_focused_cell_waits_too(game):
    net = online(game)
    ears = listening(game)
    game.place(4).key("up", "r")
    ears.listen()
    net.friend_sends(Place(1))
    assert ears.listen(1) == []
    assert ears.listen(LONG_ENOUGH) == [
        "<Row 1, column 2: O>",
        "Ben played O at row 1, column 2. Player 1's turn",
    ]


def test_a_dialog_from_the_opponent_waits_and_leaves_no_dead_button_to_press(game):
    net = online(game)
    ears = listening(game)
    game.place(4).press("Request Pause")
    ears.listen()
    net.friend_sends(Pause())
    assert ears.listen(0) == ["<>"]
    assert (focus_of(ears.items).focusable, "Resume" in [item.name for item in ears.items]) == (False, True)
    assert ears.listen(LONG_ENOUGH) == ["<Resume>"]


def test_a_request_for_a_pause_is_said_and_leaves_the_focus_alone(game):
    net = online(game)
    ears = listening(game)
    net.friend_sends(Pause())
    assert ears.listen(LONG_ENOUGH) == ["Ben would like to pause."]


def test_play_behind_a_dialog_is_heard(game):
    net = online(game)
    game.place(4).press("Forfeit")
    ears = listening(game)
    net.friend_sends(Place(0))
    assert ears.listen() == ["Ben played O at row 1, column 1. Player 1's turn"]


def test_an_opponent_who_leaves_is_mentioned_once(game):
    net = online(game)
    ears = listening(game)
    net.friend_sends(Leave())
    assert ears.said() == ["Ben has left. Player 1 wins. By forfeit. Score: Player 1 has 1, Ben has 0"]


def test_a_wish_for_a_rematch_and_an_overdue_move_are_heard(game):
    net = online(game)
    game.place(4)
    ears = listening(game)
    assert ears.said(120) == ["Ben is taking too long. You may choose Forfeit Opponent"]
    net.friend_sends(Forfeit(whole_match=True))
    ears.listen(LONG_ENOUGH)
    net.friend_sends(Ready())
    assert ears.said() == ["Ben wants a rematch"]


def test_a_dialog_is_left_to_the_reader_which_reads_its_name_and_description(game):
    game.press("Local 2-Player").press("Start").place(0)
    ears = listening(game)
    asked = game.press("Forfeit").top
    assert ears.listen() == ["<Cancel>"]
    (dialog,) = (item for item in ears.items if item.role is Role.DIALOG)
    assert (dialog.name, dialog.description) == (asked.question, asked.detail)


def test_voiceover_is_told_a_dialogs_text(game, monkeypatch):
    game.press("Local 2-Player").press("Start").place(0)
    monkeypatch.setattr("sys.platform", "darwin")
    ears = listening(game)
    asked = game.press("Forfeit").top
    assert ears.said() == [asked.detail]


def test_reconnecting_is_read_once_and_r_gives_the_time_left(game):
    net = online(game)
    ears = listening(game)
    net.friend_drops()
    assert ears.listen() == ["<Forfeit Opponent>"]
    assert [each for _ in range(5) for each in ears.listen(1)] == []
    game.key("r")
    assert "0:5" in ears.said()[0]


def test_a_review_opens_on_its_turning_point_and_names_no_other_move(game):
    game.press("Local 2-Player").press("Start").place(0, 1, 4, 8, 3, 5, 6)
    ears = listening(game)
    game.press("Review")
    move, words = ears.listen()
    assert move == "<Move 2, O at row 1, column 2: mistake>"
    assert (words.count("Move "), words.count("This allowed a win in 3 moves")) == (0, 1)
    game.key("up")
    move, words = ears.listen()
    assert (move, "Move " in words) == ("<Move 1, X at row 1, column 1: best>", False)


def test_a_puzzle_says_which_side_you_play(game):
    ears = listening(game)
    puzzle = next(each for each in all_puzzles("noughts") if each.grade == "easy" and each.position.side == 1)
    game.press("Puzzles").do(Push(PuzzleScreen.of(puzzle)))
    assert "You play O. O to play" in ears.said(LONG_ENOUGH)[-1]


def test_a_lobby_spells_its_room_code_and_a_choice_is_confirmed(game):
    StandIn(game)
    game.press("Network Play").press("Host Game")
    ears = listening(game)
    game.choose("Board", "4×4")
    assert ears.said() == ["4×4 chosen"]
    game.press("Start")
    assert "The room code is X, 9, P, 2" in ears.said(LONG_ENOUGH)[-1]


def test_a_screen_of_text_offers_to_be_read_by_key_or_pad(game):
    ears = listening(game)
    game.press("How to play")
    assert ears.said() == ["How to play. Press R to read this screen."]
    game.key("r").key("pad_y", pad=0)
    by_key, by_pad = game.told[-2:]
    assert "Take turns to put your piece" in by_key
    assert "Take turns to put your piece" in by_pad


def test_r_types_in_a_field_where_ctrl_r_reads(game):
    game.press("Local 2-Player").fill("Player 1 name", "Ann").key("r")
    assert game.told == []
    assert "Player 1 name: Ann." in game.key("r", command=True).told[-1]


def test_a_secret_is_typed_in_a_password_field_and_heard_only_while_revealed(game):
    home(game).press("Pass & Play").press("Start")
    ears = listening(game)
    game.type("5").key("tab").type("79").key("backspace").type("9").key("r", "r")
    assert (focus_of(ears.items).secret, focus_of(ears.items).value) == (True, "•••")
    assert "5 7" not in str(ears.listen()) + str(ears.items)
    game.send(Key("h"))
    assert ears.said() == ["5 7 9"]
    game.send(KeyUp("h"))
    assert ears.said() == ["Hidden"]
    assert "5 7" not in str(ears.items)
    assert game.key("enter").status == "Pass the device to Player 2"


def test_a_secret_begun_while_the_last_result_is_spoken_is_not_echoed_either(game):
    hide(home(game).press("Pass & Play").choose("Match", "Best of 3").press("Start"), "573", "185")
    ears = listening(game)
    game.press("Forfeit").press("Forfeit")
    assert "Score: " in ears.said()[-1]
    assert ears.said(5) == []
    assert game.status.endswith("set your secret")
    assert focus_of(ears.items).secret


def test_validating_by_hand_tells_the_guess_and_the_cost_of_a_wrong_score(game):
    hide(home(game).press("Pass & Play").choose("Mode", "Hard").press("Start"), "573", "573")
    enter(game, "537")
    ears = listening(game)
    game.key("enter")
    assert ears.said()[-1].endswith("validate the guess. They guessed 5 3 7. Type the bulls, then the cows")
    enter(game, "00")
    assert ears.said()[-1].endswith("You said 0 bulls, 0 cows. That costs 100 points")
