"""Bulls & Cows on a shared device."""

import pytest

from oxs.components.motion import Turning
from oxs.storage.stats import Tally
from oxs.storage.store import Store
from oxs.text import speaking
from oxs.ui.effects import Confetti, Shake
from oxs.ui.input import Key, KeyUp, PointerButton, PointerMoved, Typed
from oxs.ui.widget import Entrance, Role
from tests.driver import Driver
from tests.scenes.bulls import easy_turns, enter, hard_turn, hide, home
from tests.storage.samples import page_of
from tests.ui.pseudo import pseudo, pseudo_language


def start(game, **choices):
    home(game).press("Pass & Play")
    for group, option in choices.items():
        game.choose(group, option)
    return game.press("Start")


def rows(game, seat):
    items = (each for each in game.all(Role.ITEM) if each.widget.description.startswith("Attempt"))
    return [each.widget.label for each in items if each.parent.parent.key == f"history {seat}"]


def test_an_easy_match_by_keyboard_alone(game):
    home(game).key("enter", "enter")
    statuses = [game.status]
    for typed in ("573", "", "185", "", "851", "", "", "012", "", "", "185", "", "", "375"):
        statuses.append(enter(game, typed).status)
    assert statuses[:8] == [
        "Player 1, set your secret",
        "Pass the device to Player 2",
        "Player 2, set your secret",
        "Pass the device to Player 1",
        "Player 1's turn",
        "Player 1's result",
        "Pass the device to Player 2",
        "Player 2's turn",
    ]
    assert statuses[-1] == "Player 1 wins"
    assert rows(game, 0) == ["8 5 1: 0 bulls, 3 cows", "1 8 5: 3 bulls, 0 cows"]
    game.key("enter")
    for line in ("Final score: 1 – 0", "Fewest attempts: Player 1, 2"):
        assert line in game.words
    assert game.effects(Confetti)
    store = game.store
    assert (store.stats.bulls.by_mode["local"], store.stats.bulls.fewest_attempts) == (Tally(wins=1), 2)
    assert [record.outcome.winner for record in page_of(store.history).records] == [0]
    assert (game.focus, game.key("enter").status) == ("Rematch", "Player 1, set your secret")
    assert rows(game, 0) == []


def test_a_match_by_mouse_alone(game):
    def click(*names):
        for name in names:
            game.wait(0.5).click(name)

    home(game)
    click(
        "Pass & Play", "Hard", "Start", *"579", "Delete", "3", "Lock in", "Ready", *"185", "Lock in", "Ready"
    )
    click(*"185", "Submit guess", "Ready", *["More bulls"] * 3, "Confirm", "Your turn")
    assert "Last chance: find the code to draw" in game.words
    click(*"750", "Submit guess", "Ready", *["More cows"] * 3, "Fewer cows", "Confirm")
    assert game.status == "Player 1 wins"
    assert "Liar" not in game.words


def test_a_match_by_pad_alone(game):
    def pad_enter(code):
        for digit in code:
            if not game.focus.isdigit():
                game.key("up", pad=0)
            (down, across), (from_down, from_across) = (
                divmod("1234567890".index(d), 5) for d in (digit, game.focus)
            )
            steps = ["down"] * (down - from_down) + ["up"] * (from_down - down)
            game.key(
                *steps,
                *["right"] * (across - from_across),
                *["left"] * (from_across - across),
                "pad_a",
                pad=0,
            )

    home(game).key("pad_a", "pad_start", pad=0)
    pad_enter("579")
    game.key("pad_x", pad=0)
    assert "Your secret: 2 of 3 digits" in game.words
    for code, presses in (("3", 2), ("185", 2), ("185", 3), ("012", 1)):
        pad_enter(code)
        game.key(*["pad_a"] * presses, pad=0)
    assert game.status == "Player 1 wins"
    assert "Player 1's secret was 5 7 3" in game.words


def test_enter_submits_after_any_click_or_a_pause(game):
    hide(start(game), "573", "185")
    for name in ("1", "2", "2", "Delete", "2", "3", "4", "Hold to reveal", "Pause", "Resume"):
        game.wait(0.5).click(name)
    assert rows(game.key("enter"), 0) == ["1 2 3: 1 bull, 0 cows"]


def test_a_refused_entry_is_explained_and_kept(game):
    start(game).type("55")
    assert game.told[-1] == "Use each digit only once."
    assert game.key("enter").told[-1] == "Enter 3 digits."
    hide(game, "73", "185").type("11")
    assert game.control("1").widget.disabled == game.told[-1] == "Use each digit only once."
    assert enter(game, "2").told[-1] == "Enter 3 digits."
    assert game.type("34").told[-1] == "All 3 digits are in. Delete one to change it."
    assert "Your guess: 1 2 3" in game.words
    assert rows(enter(game.key("backspace"), "5"), 0) == ["1 2 5: 2 bulls, 0 cows"]


def test_the_clues_arrive_one_by_one_with_their_sounds(game):
    hide(start(game), "573", "185")
    heard = len(game.sounds)
    enter(game, "157").wait(1)
    assert [name for name in game.sounds[heard:] if name in ("bull", "cow", "muck")] == [
        "bull",
        "cow",
        "muck",
    ]
    assert "Player 1 guessed 1 5 7: 1 bull, 1 cow" in game.told
    assert (
        game.key("r")
        .told[-1]
        .startswith("Player 1's guesses: 1 5 7: 1 bull, 1 cow. Player 2's guesses: none")
    )


def test_each_clue_hops_in_and_the_trophy_turns(game):
    def hopping():
        return [each.widget.content.model for each in game.elements if each.entrance is Entrance.HOP]

    hide(start(game), "573", "185").type("157").queue(Key("enter"), KeyUp("enter"))
    game.wait().wait(0.1)
    assert hopping() == ["target"]
    game.wait(1)
    assert hopping() == ["target", "cow", "muck"]
    trophy = easy_turns(game.key("enter", "enter"), "573").press("Summary").element("trophy").widget
    assert Turning() in trophy.components
    assert trophy.pulse > 0


@pytest.mark.parametrize("size", [(720, 1280), (768, 1024), (1080, 2400)])
def test_upright_both_boards_and_every_stage_show_whole(tmp_path, size):
    def scrolling():
        first, second = sorted(game.element(f"history {seat}").rect for seat in (0, 1))
        stage = game.element("stage").rect
        assert first.right < second.x
        assert first.bottom == second.bottom < stage.y
        assert stage.width >= 0.9 * game.context.width
        return [each.key for each in game.elements if each.overflow]

    game = start(Driver.launch(tmp_path, size=size), Digits="4", Mode="Hard")
    guesses = ("2460", "2406", "2640", "2604", "2046", "2064", "4260", "4206", "4620")
    # A guess, a hand-over, a wrong score and its correction.
    turns = (typed for guess in guesses for typed in (guess, "", "11", ""))
    for typed in ("5739", "", "1850", "", *turns, "5739", "", "40"):
        assert scrolling() == [], game.status
        enter(game, typed)
    assert "stage body" not in scrolling()  # a finished round shows every row, so its boards may
    assert (game.status, len(rows(game, 0))) == ("Player 2 wins", 5)


def test_the_rows_follow_a_change_of_language(game):
    hide(start(game), "573", "185").wait(46).settle()
    assert rows(game, 0) == ["Out of time"]
    with speaking(pseudo_language()):
        assert pseudo("Attempt {number}").format(number=1) in [
            each.widget.description for each in game.key("enter", "enter").all(Role.ITEM)
        ]


def test_a_double_press_skips_no_stage(game):
    def double_press():
        game.queue(Key("enter"), KeyUp("enter"))
        return game.wait().wait(0.15).key("enter").status

    start(game, Mode="Hard").type("573")
    assert double_press() == "Pass the device to Player 2"
    enter(game.key("enter"), "185").key("enter").type("123")
    assert double_press() == "Pass the device to Player 2"
    assert double_press() == "Player 2, validate the guess"
    game.type("10")
    assert double_press() == "Player 1's result"


def test_a_quick_typist_loses_no_key_after_a_hand_over(game):
    enter(start(game), "573").send(Key("enter"), KeyUp("enter"), *map(Typed, "185"), Key("enter"))
    assert game.status == "Pass the device to Player 1"


def test_a_lie_is_corrected_marked_and_fined(game):
    hard_turn(hide(start(game, Mode="Hard"), "573", "185"), "123", "22")
    assert game.told[-1] == "Bulls and cows cannot add up to more than 3."
    assert "Bulls: 2" in game.words
    enter(game.key("backspace"), "01")
    assert "Incorrect! The true score is 1 bull, 0 cows." in game.told
    assert rows(game, 0) == ["1 2 3: 1 bull, 0 cows"]
    assert "Player 2: 0 rounds won, −100 points, Liar" in game.words
    assert "error" in game.sounds
    assert Shake("table") in game.effects(Shake)
    assert game.key("enter").status == "Player 2's turn"


def test_hard_keeps_five_rows_until_the_round_is_over(game):
    hide(start(game, Mode="Hard"), "573", "185")
    guesses = ["024", "246", "469", "690", "902", "042"]
    for guess in guesses:
        for _ in range(2):
            hard_turn(game, guess, "00").key("enter")
    assert [label[:5] for label in rows(game, 0)] == [" ".join(guess) for guess in guesses[1:]]
    assert "0 2 4" not in game.key("r").told[-1]
    game.press("Forfeit").press("Forfeit")
    assert len(rows(game, 0)) == 6


def test_the_clock_runs_only_during_a_guess_and_a_timeout_costs_the_attempt(game):
    enter(enter(start(game), "573").key("enter"), "185").wait(100).key("enter")
    assert "45 seconds left" in game.words
    assert "15 seconds left" in game.wait(30.1).key("escape").wait(100).press("Resume").words
    game.type("12").wait(4).wait(1)
    assert "tick" in game.sounds
    game.wait(10).settle()
    assert "Player 1 ran out of time." in game.told
    assert rows(game, 0) == ["Out of time"]
    assert "Your guess: empty" in game.key("enter", "enter").words
    assert game.status == "Player 2's turn"


def test_the_clock_can_be_switched_off(game):
    hide(home(game).press("Pass & Play").press("Clock").press("Start"), "573", "185").wait(600)
    assert game.status == "Player 1's turn"
    assert "left" not in game.words


def test_a_draw_splits_the_points_and_is_replayed_after_five_seconds(game):
    easy_turns(hide(start(game), "573", "185"), "185", "573")
    assert game.status == "Draw"
    assert "Shared points: Player 2, +750" in game.words
    assert game.wait(3).status == "Draw"
    assert "Round 1, replay 1 · Best of 1" in game.wait(2).words
    assert enter(enter(game, "012").key("enter"), "345").status == "Player 2 starts"
    assert game.store.stats.bulls.overall == Tally(draws=1)


@pytest.mark.parametrize("way", [("Pause countdown",), ("Review", "Back")])
def test_the_countdown_can_be_held(game, way):
    easy_turns(hide(start(game, Match="Best of 3"), "573", "185"), "185", "012")
    for name in way:
        game.press(name).wait(60)
    assert "Countdown paused" in game.words
    assert game.press("Resume countdown").wait(4).status == "Player 1 wins"
    assert "Round 2 · Best of 3" in game.wait(1.1).words


def test_a_secret_shows_only_while_it_is_held(game):
    start(game).type("573")
    reveal = PointerMoved(*game.control("Hold to reveal").rect.centre)
    for hold, let_go in (((Key("h"),), KeyUp("h")), ((reveal, PointerButton(True)), PointerButton(False))):
        assert "Your secret: 5 7 3" in game.send(*hold).words
        assert game.told[-1] == "5 7 3"
        assert "Your secret: 3 of 3 digits" in game.send(let_go).words


def test_the_review_grades_each_guess_and_offers_a_better_one(game):
    easy_turns(hide(start(game, Match="Best of 3"), "573", "185"), "123", "012", "456", "345", "789", "573")
    easy_turns(hide(game.press("Next round"), "402", "967"), "135", "967").press("Review")
    assert "Guess 1, 9 6 7: 3 bulls, 0 cows. Found it, a 1 in 720 chance." in game.words
    words = game.press("Previous round").words
    assert "Guess 1, 1 2 3: 1 bull, 0 cows. 126 codes were still possible. Sharp." in words
    assert "48 codes were still possible. Fair. Better: 0\xa02\xa04 leaves 29 on average, not 34." in words
    assert game.control("Previous round").widget.disabled


def test_randomised_names_are_used_and_remembered(game):
    home(game).press("Pass & Play").press("Randomise").press("Start")
    settings = game.store.settings
    assert game.status == f"{settings.name_one}, set your secret"
    assert settings.name_two not in ("", settings.name_one)


def test_the_title_follows_the_wording_setting(game):
    assert "Bulls, Cows & Muck" in home(game).words
    game.press("Settings").press("Family-friendly wording").press("Apply").press("Back")
    assert "Bulls, Cows & Shit" in game.words


def test_a_league_fixture_keeps_its_draw_and_returns_to_the_table(game):
    home(game).press("Tournament").key("enter", "enter", "enter")
    easy_turns(hide(game, "573", "185"), "185", "573")
    assert (game.status, game.key("enter").focus) == ("Draw", "Continue")
    assert not {"Rematch", "Menu"} & set(game.names)
    assert game.key("enter").screen == "Dashboard"


def test_the_home_page_leads_to_every_mode_and_back(game):
    game.press("Bulls & Cows")
    for name in ("Pass & Play", "Vs Friend", "Tournament", "Vs Computer", "Solo", "Rules", "Settings"):
        assert game.press(name).all(Role.HEADING)[0].widget.label == name
        assert game.key("escape").screen == "BullsHome"


def test_the_rules_work_through_an_example(game):
    assert "The 5: Cow." in home(game).press("Rules").words
    steps = [each.widget.label.partition(".")[0] for each in game.press("Next").all(Role.ITEM)]
    assert steps == [
        "Their secret is 1 8 5",
        "2 3 4: 0 bulls, 0 cows",
        "2 8 3: 1 bull, 0 cows",
        "5 8 1: 1 bull, 2 cows",
        "1 8 5: 3 bulls, 0 cows",
    ]
    assert "Equal turns" in game.press("Next").words
    assert game.press("Done").screen == "BullsHome"


def test_the_header_and_the_cards_show_the_round_the_mode_and_the_score(game):
    hide(start(game, Match="Best of 3", Mode="Hard"), "573", "185").press("Forfeit").press("Forfeit")
    words = game.press("Next round").words
    for line in ("Round 2 · Best of 3", "Hard mode", "Player 1: 0 rounds won", "Player 2: 1 round won"):
        assert line in words


def test_easy_keeps_every_row_and_scrolls_to_the_newest(game):
    guesses = ["024", "246", "469", "690", "902", "042", "264", "496", "609"]
    easy_turns(hide(start(game), "573", "185"), *(guess for guess in guesses for _ in range(2)))
    game.key("enter", "enter")
    assert [label[:5] for label in rows(game, 0)] == [" ".join(guess) for guess in guesses]
    newest = next(each for each in game.all(Role.ITEM) if each.widget.description == "Attempt 9")
    assert newest.scroller.offset == newest.scroller.overflow > 0


def test_a_won_round_shows_the_code_the_attempts_and_the_points(game):
    hide(start(game, Match="Best of 3"), "573", "185")
    easy_turns(game, "123", "012", "185", "024")
    for line in ("Round won!", "Player 1 found 1 8 5 in 2 attempts.", "Round won: Player 1, +1,000"):
        assert line in game.words.replace("\N{NO-BREAK SPACE}", " ")
    assert "Speed bonus: Player 1, +" in game.words
    assert game.element("backdrop").widget.skin.fill == "win.wash"
    assert (len(game.effects(Confetti)), game.sounds.count("round_win")) == (1, 1)


def test_statistics_have_a_section_for_bulls_and_cows(game):
    easy_turns(hide(start(game), "573", "185"), "123", "012", "185", "024").press("Menu")
    game.press("Back").press("Statistics")
    noughts, bulls = game.words.split("Bulls & Cows", 1)
    assert "Local: Wins 0" in noughts
    assert "Local: Wins 1" in bulls
    assert "Fewest attempts: 2" in bulls


@pytest.mark.parametrize("seconds", [30, 45, 90])
def test_the_clock_has_three_lengths_and_the_bonus_follows(game, seconds):
    hide(start(game, **{"Seconds a turn": str(seconds)}), "573", "185")
    assert f"{seconds} seconds left" in game.words
    enter(game.wait(seconds / 2), "185").key("enter", "enter")
    assert game.wait(seconds - 1).status == "Player 2's turn"
    assert "Speed bonus: Player 1, +250" in game.wait(1.1).words
    (record,) = page_of(Store(game.store.folder).history).records
    assert record.match.format.turn_seconds == game.store.settings.bulls_seconds == seconds


def test_the_deciding_round_is_shown_before_the_summary(game):
    easy_turns(hide(start(game), "573", "185"), "123", "573")
    for line in ("Round won!", "Round won: Player 2, +1,000", "Player 2's secret was 1 8 5"):
        assert line in game.wait(1).words
    assert "Final score" not in game.words
    assert "Final score: 1 – 0" in game.wait(2).words
    assert "Round won!" in game.settle().press("Last round").wait(60).words
    assert game.press("Rematch").status == "Player 1, set your secret"
    assert "Round won!" in easy_turns(hide(game, "573", "185"), "573", "123").words


def test_one_more_enter_after_the_last_guess_starts_no_rematch(game):
    easy_turns(hide(start(game), "573", "185"), "123").key("enter", "enter").type("573")
    for pause in (0.4, 0.2, 0):
        game.queue(Key("enter"), KeyUp("enter")).wait().wait(pause)
    assert "Final score: 1 – 0" in game.words


def test_the_summary_names_only_honours_that_were_earned(game):
    def honours():
        return [
            each
            for each in ("Fastest win", "Fewest attempts", "Logic Master", "Nobody")
            if each in game.words
        ]

    easy_turns(hide(start(game), "573", "185"), "185", "012").press("Summary")
    assert honours() == ["Fastest win", "Fewest attempts"]
    hide(game.press("Menu").press("Pass & Play").choose("Mode", "Hard").press("Start"), "573", "185")
    game.press("Forfeit").press("Forfeit")
    assert (honours(), "Final score: 1 – 0" in game.words) == ([], True)
    hard_turn(hard_turn(hide(game.press("Rematch"), "573", "185"), "012", "10").key("enter"), "185", "30")
    assert "Logic Master: Player 2, 0 errors" in game.press("Summary").words


def test_menu_leads_to_the_games_own_home(game):
    assert (
        enter(hide(start(game), "573", "185"), "123").key("escape").press("Menu").press("Leave").screen
        == "BullsHome"
    )
    assert game.key("escape").screen == "MainMenu"
