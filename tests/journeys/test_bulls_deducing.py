"""The board of clues, the notes, the slots of a guess and the assist."""

from random import Random

import pytest

from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.screens.bulls.worksheet import Tool, Worksheet
from oxs.screens.effects import remember
from oxs.systems.layers import layout_of
from oxs.table.link import Phase
from oxs.ui.content import Block, Solid
from oxs.ui.input import Key, KeyUp
from oxs.ui.widget import Role
from tests.driver import Driver
from tests.ears import Ears
from tests.journeys.test_bulls import rows, start
from tests.scenes.bulls import easy_turns, enter, hard_turn, hide, home, host, note, solo

MISSES = ("0123", "0124", "0126", "0128", "0142", "0162", "0182", "0214")


def guess_of(game):
    return game.element("entry").widget.label.removeprefix("Your guess: ")


def tiles_of(game, label):
    """The colour of each digit's tile, in the row or on the key of this name."""
    (element,) = (each for each in game.elements if each.widget.label.partition(":")[0] == label)
    return [part.content.ink for part in element.parts if isinstance(part.content, Block)]


def on_show(layer):
    return repr([each.widget.label + each.widget.reading for each in layout_of(layer).elements.values()])


def notes_of(game):
    return [words for digit in "0123456789" if (words := game.control(digit).widget.description)]


@pytest.mark.parametrize("assists", [(), ("Assist for you",)])
def test_eight_numbered_rows_of_four_digits_are_in_view_in_the_middle(game, assists):
    net = host(game.do(remember(bulls_digits=4)), assists=assists)
    net.friend_sends(SetSecret("5739"))
    enter(game, "5739")
    for guess in MISSES:
        if "Submit anyway" in enter(game, guess).names:
            game.key("enter")
        net.friend_sends(Guess(guess))
    mine, theirs = game.element("history 0").rect, game.element("history 1").rect
    assert mine.centre[0] == pytest.approx(640, abs=1)
    assert mine.width > theirs.width
    lines = [each for each in game.all(Role.ITEM) if game.element("history 0") in each.ancestors]
    assert [line.parts[1].content.text for line in lines] == list("12345678")
    assert not any(line.scroller for line in lines)


def test_a_score_is_a_tally_and_no_icon_stands_for_a_digit(game):
    enter(hide(start(game), "573", "024"), "132").wait(1)
    (told,) = (each for each in game.all(Role.TEXT) if each.widget.label == "0 bulls, 1 cow")
    parts = [part for each in game.elements if told in (each, each.parent) for part in each.parts]
    icons = [part.rect for part in parts if isinstance(part.content, Solid)]
    assert len(icons) == 3
    assert len({icon.x for icon in icons}) == 1
    assert {"0 bulls", "1 cow", "2 muck"} <= {part.content.text for part in parts if part.setting}


def test_marks_show_on_the_keypad_and_on_the_earlier_rows(game):
    enter(enter(solo(game, "185"), "283"), "851")
    note(note(game, "o", "23"), "i", "5").key("b", "p").type("8").key("enter")
    assert notes_of(game) == ["2 is out", "3 is out", "5 is in", "8 is in place B"]
    assert [tiles_of(game, digit) for digit in "1258"] == [["bone"], ["tile"], ["gold"], ["green"]]
    assert tiles_of(game, "2 8 3") == ["tile", "green", "tile"]
    assert tiles_of(game, "8 5 1") == ["gold", "gold", "bone"]
    assert "Your notes: 2 is out. 3 is out. 5 is in. 8 is in place B." in game.key("r").told[-1]
    note(game, "o", "2").key("p", "b").type("1").key("enter")
    assert notes_of(game) == ["1 is in place B", "3 is out", "5 is in", "8 is in"]
    assert notes_of(game.key("p", "backspace")) == ["3 is out", "5 is in", "8 is in"]


def test_taking_notes_leaves_the_guess_alone_and_enter_does_not_send_it(game):
    note(solo(game, "185").type("123"), "o", "23").key("i", "backspace")
    assert (guess_of(game), game.focus) == ("1 2 3", "Submit guess")
    assert "1 2 3: 1 bull" not in game.words
    assert "1 2 3: 1 bull, 0 cows" in game.key("enter").words


def test_one_place_is_replaced_swapped_or_emptied(game):
    solo(game, "185").type("123")
    assert guess_of(game.key("b").type("5")) == "1 5 3"
    assert guess_of(game.key("a").type("3")) == "3 5 1"
    assert guess_of(game.key("b", "backspace")) == "3 blank 1"
    assert game.key("enter").told[-1] == "Enter 3 digits."
    assert guess_of(game.type("8")) == "3 8 1"


def test_a_held_digit_waits_in_the_next_guess_until_it_is_changed(game):
    solo(game, "185").type("283").key("b", shift=True).key("enter")
    assert (guess_of(game), game.control("Hold place B").widget.value) == ("blank 8", True)
    assert guess_of(game.type("5").key("backspace").type("581")) == "5 8 1"
    assert "invalid" not in game.sounds
    assert guess_of(game.key("enter")) == "blank 8"
    assert guess_of(enter(game.key("b").type("9"), "04")) == "empty"


def test_notes_and_slots_by_mouse_and_by_screen_reader(game):
    steps = (*"283", "Hold place B", "Submit guess", "Out", *"23", "Placed", "Place B: empty", "8", "Done")
    for press in (lambda name: game.wait(0.5).click(name), game.press):
        solo(game, "185")
        for name in (*steps, *"51", "Place A: 5", "1"):
            press(name)
        assert notes_of(game) == ["2 is out", "3 is out", "8 is in place B"]
        assert game.key("enter").status == "Cracked in 2 attempts"


def test_notes_and_slots_by_pad(game):
    def press(*moves):
        return game.key(*moves, "pad_a", pad=0).focus

    solo(game, "185")
    assert [press("up", "up"), press("left"), press("left")] == ["4", "3", "Submit guess"]
    assert press("up", "up", "up") == "In"
    assert (press("down"), notes_of(game)) == ("3", ["3 is in"])
    assert press("up", "up") == "Hold place B"
    assert press("up") == "3"
    assert (press("down"), guess_of(game)) == ("Submit guess", "4 8 2")


def test_each_mark_and_hold_is_spoken(game):
    ears = Ears(solo(game, "185", assist=True))
    for act, said in (
        (lambda: game.key("o"), "Notes: which digits are out?"),
        (lambda: game.type("4"), "4 is out"),
        (lambda: game.type("4"), "4 has no mark"),
        (lambda: game.key("g").type("1").key("a", shift=True), "1 held for the next guess"),
        (lambda: enter(game, "23"), "1 2 3: 1 bull, 0 cows. 126 codes left"),
        (lambda: game.type("24"), "1 2 4. Guess 1 rules that out"),
        (lambda: game.key("c").type("3"), "1 2 3. You tried that in guess 1"),
    ):
        ears.listen(21)
        act()
        assert ears.said(21)[-1].rstrip(".").endswith(said)


@pytest.mark.parametrize("seed", range(20))
def test_no_handling_leaves_a_digit_twice_or_holds_an_empty_place(seed):
    chance, sheet = Random(seed), Worksheet.blank(4)
    for _ in range(200):
        digit, place = chance.choice("0123456789"), chance.randrange(4)
        typing = sheet.tool is Tool.GUESS and sheet.cursor is not None
        pressed = sheet.typed(digit) if typing else sheet.marked(digit)
        others = sheet.choosing(place), sheet.holding(place), sheet.deleted(), sheet.after(sheet.attempts + 1)
        sheet = chance.choice([*[pressed] * 4, *others, sheet.using(chance.choice(list(Tool)))])
        places = [mark for mark in sheet.notes.marks if isinstance(mark, int)]
        assert (len(set(sheet.code)), len(set(places))) == (len(sheet.code), len(places))
        assert all(sheet.slots[each] for each in sheet.held)


def test_notes_last_a_round_and_a_timeout_keeps_what_is_held(game):
    hide(start(game, Match="Best of 3"), "573", "185")
    note(game, "o", "9").type("12").key("a", shift=True).wait(46).settle().key("enter", "enter")
    easy_turns(game, "012").key("enter", "enter")
    assert (guess_of(game), notes_of(game)) == ("1", ["9 is out"])
    easy_turns(game, "85", "024").press("Next round")
    easy_turns(hide(game, "402", "967"), "123").key("enter", "enter")
    assert (game.status, guess_of(game), notes_of(game)) == ("Player 1's turn", "empty", [])


def test_a_repeat_is_refused_while_the_first_is_in_view(game):
    easy_turns(hide(start(game), "573", "185"), "123", "123").key("enter", "enter")
    assert enter(game, "123").told[-1] == "You tried that in guess 1."
    assert (game.status, guess_of(game), len(rows(game, 0))) == ("Player 1's turn", "1 2 3", 1)
    solo(game, "5739", hard=True)
    for guess in MISSES[:6]:
        enter(game, guess)
    assert enter(game, MISSES[1]).told[-1] == "You tried that in guess 2."
    assert "7 of 15 attempts used" in enter(game.key("backspace"), "3").words


def test_the_assist_counts_and_warns_only_the_player_who_has_it(game):
    hide(home(game).press("Pass & Play").press("Assist for Player 2").press("Start"), "573", "185")
    easy_turns(game, "234").key("enter", "enter")
    assert "720 codes left" in game.words
    assert "210 codes left" in easy_turns(game, "012").words
    easy_turns(game.key("enter", "enter"), "246").key("enter", "enter")
    assert "Guess 1 rules that out." in game.type("513").words
    game.queue(Key("enter"), KeyUp("enter")).wait().wait(0.15).key("enter")
    assert (game.focus, len(rows(game, 1))) == ("Submit anyway", 1)
    assert game.key("b").type("2").focus == "Submit guess"
    assert rows(game.key("enter", "enter"), 1)[-1] == "5 2 3: 2 bulls, 0 cows"


def test_hard_mode_has_no_notes_no_hold_and_no_assist(game):
    home(game).press("Pass & Play").press("Assist for Player 1").choose("Mode", "Hard")
    assert "no assist" in game.control("Assist for Player 1").widget.disabled
    hard_turn(hide(game.press("Start"), "573", "185"), "234", "00").key("enter")
    hard_turn(game, "012", "00").key("enter")
    assert not {"Out", "In", "Placed", "Hold place A"} & set(game.names)
    assert guess_of(game.key("o").type("235").key("b").type("4")) == "2 4 5"
    assert "codes left" not in game.words
    assert game.key("enter").status == "Pass the device to Player 2"


def test_online_it_is_plain_whose_turn_board_and_secret_is_whose(game):
    net = host(game, assists=("Assist for your friend",))
    net.friend_sends(SetSecret("185"))
    enter(game, "573")
    cards = [game.element(f"player {seat}").widget.description for seat in (0, 1)]
    assert (cards, game.element("turn").widget.label) == (["You", "Has the assist"], "Your turn")
    assert "Your secret" in [
        each.widget.label for each in game.elements if each.parent is game.element("history 1")
    ]
    assert enter(game, "123").element("turn").widget.label == "Their turn"
    assert "code left" not in game.words.replace("codes", "code")


def test_the_starter_who_cracks_it_is_told_so_and_the_other_of_a_last_chance(game):
    net = host(game)
    net.friend_sends(SetSecret("185"))
    words = enter(enter(game, "573"), "185").words
    assert "Cracked! Ben has one reply to draw level." in words
    assert "Last chance" not in words
    assert "Submit guess" not in game.names


def test_on_a_shared_device_only_the_second_player_hears_of_a_last_chance(game):
    assert "Last chance" not in enter(hide(start(game), "573", "185"), "185").words
    assert "Last chance" in game.key("enter").words


@pytest.mark.parametrize("clock", [True, False])
def test_a_stopped_clock_covers_the_boards(tmp_path, clock):
    game = home(Driver.launch(tmp_path)).press("Pass & Play").press("Assist for Player 1")
    hide((game if clock else game.press("Clock")).press("Start"), "573", "185")
    table = game.layer
    easy_turns(game, "123", "012").key("enter")
    assert ("1 2 3" not in on_show(table)) == clock
    note(game.key("enter"), "o", "9").key("escape")
    assert [each not in on_show(table) for each in ("1 2 3", "0 1 2", "9 is out", "126 codes")] == [clock] * 4
    game.press("Resume")
    assert all(each in on_show(table) for each in ("1 2 3", "0 1 2", "9 is out", "126 codes"))


def test_a_lost_connection_covers_the_boards_whichever_side_lost_it(game):
    net = host(game)
    net.friend_sends(SetSecret("185"))
    table = enter(enter(game, "573"), "123").layer
    for lose, regain in (
        (net.friend_drops, net.friend_returns),
        (lambda: net.turns(Phase.RECONNECTING, give_up_at=game.now + 30), lambda: net.turns(Phase.CONNECTED)),
    ):
        lose().wait(1)
        assert "1 2 3" not in on_show(table)
        assert "1 2 3" in regain().wait(1).settle().words
