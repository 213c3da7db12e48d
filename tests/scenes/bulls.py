from datetime import timedelta

from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.messages import Guess, NextRound, SetSecret, Validate
from oxs.rules.bulls.solo import Solo, SoloRules, daily_secret
from oxs.screens.bulls.home import BullsHome
from oxs.screens.bulls.solo import SoloGame
from oxs.screens.bulls.worksheet import Worksheet
from oxs.screens.effects import Push, remember
from oxs.storage.solo import Day
from oxs.table.messages import Pause, Ready
from tests.scenes import tour
from tests.scenes.online import StandIn


def home(game):
    return game.do(Push(BullsHome()))


def enter(game, code):
    return game.type(code).key("enter")


def hide(game, first, second):
    """From Player 1's secret to the first guess of a round on a shared device."""
    return enter(enter(game, first).key("enter"), second).key("enter")


def easy_turns(game, *guesses):
    """The last guess is left on show."""
    for guess in guesses[:-1]:
        enter(game, guess).key("enter", "enter")
    return enter(game, guesses[-1])


def hard_turn(game, guess, claim):
    """From a guess to the verdict on its validation."""
    return enter(enter(game, guess).key("enter"), claim)


def note(game, tool_key, digits):
    return game.key(tool_key).type(digits).key("enter")


def solo(game, secret, **rules):
    """Straight to the first guess at this code."""
    return game.do(
        Push(SoloGame(Solo(SoloRules(len(secret), **rules), secret), Worksheet.blank(len(secret))))
    )


def host(game, mode="Easy", length="Best of 1", assists=()):
    """From the main menu to the secrets of an online match. Returns the network, which moves the friend."""
    net = StandIn(game)
    home(game).press("Vs Friend").press("Create Room")
    game.choose("Mode", mode).choose("Match", length)
    for name in assists:
        game.press(name)
    game.press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready")
    return net


@tour
def bulls_menus(game):
    home(game)
    yield "bulls home"
    game.press("Rules")
    yield "bulls rules, clues"
    game.press("Next")
    yield "bulls rules, example"
    game.press("Next")
    yield "bulls rules, winning"
    game.press("Done").press("Pass & Play")
    yield "bulls setup"
    game.press("Back").press("Vs Computer")
    yield "bulls computer setup"
    game.press("Back").press("Solo")
    yield "bulls solo setup"
    game.press("Back").press("Vs Friend").press("Create Room").press("Assist for your friend")
    yield "bulls room setup"
    game.press("Back").press("Back").press("Tournament").press("Assist for Player 3")
    yield "bulls league setup with an assist"
    game.press("Back").press("Settings")
    yield "bulls settings"


@tour
def bulls_easy(game):
    home(game).press("Pass & Play").choose("Match", "Best of 3").press("Start").type("57")
    yield "bulls secret"
    enter(game, "3")
    yield "bulls hand-over"
    enter(game.key("enter"), "185").key("enter")
    easy_turns(game, "234", "012", "123", "357", "158").wait(1)
    yield "bulls feedback"
    game.key("enter", "enter").wait(46)
    yield "bulls timeout"
    game.settle().key("enter", "enter").wait(12).type("18")
    note(note(game, "o", "234"), "i", "58").key("p").type("1").key("enter")
    yield "bulls guess"
    easy_turns(game, "5", "537")
    yield "bulls round won"
    game.press("Review")
    yield "bulls review"
    game.press("Back")
    yield "bulls countdown paused"
    game.press("Next round")
    easy_turns(hide(game, "402", "967"), "402", "967")
    yield "bulls round drawn"
    game.press("Next round")
    easy_turns(hide(game, "402", "967"), "123", "456", "967").wait(1)
    yield "bulls last chance"
    easy_turns(game.key("enter", "enter"), "420")
    yield "bulls deciding round"
    game.press("Summary")
    yield "bulls match won"
    game.press("Review").press("Previous round")
    yield "bulls review of an earlier round"
    easy_turns(hide(game.press("Back").press("Rematch"), "402", "967"), "402").key("enter")
    yield "bulls rematch"


@tour
def bulls_hard(game):
    home(game).press("Pass & Play").choose("Digits", "4").choose("Mode", "Hard").press("Start")
    hide(game, "5739", "1850")
    for guess in ("2346", "2461", "6742", "8012", "9763", "4680", "3297", "6104", "7429", "1268"):
        hard_turn(game, guess, "00").key("enter")
    enter(game, "1580").key("enter").type("2")
    yield "bulls validation"
    game.key("enter").wait(0.6)
    yield "bulls lie"
    game.wait(1).press("Forfeit").press("Forfeit")
    yield "bulls match forfeited"


@tour
def bulls_computer(game):
    game.context.chance.seed(1)  # or after other tours it might crack the code in three
    home(game).press("Vs Computer").choose("Computer", "Hard").choose("Match", "Best of 3").press("Start")
    enter(game, "573")
    for guess in ("234", "123"):
        enter(game, guess).wait(2)
    enter(game, "678").wait(0.5)
    yield "bulls computer thinking"
    game.wait(2).press("Forfeit").press("Forfeit")
    yield "bulls round lost"


@tour
def bulls_online(game):
    net = host(game, "Hard", "Best of 3")
    enter(game, "573").wait(121)
    yield "bulls waiting for a secret"
    net.friend_sends(SetSecret("185"))
    enter(game, "158")
    yield "bulls waiting for validation"
    net.friend_sends(Validate(Score(0, 1))).wait(1)
    yield "bulls waiting for a guess"
    net.friend_sends(Guess("537")).wait(38)
    yield "bulls online validation"
    game.press("Forfeit").press("Forfeit").press("Review")
    net.friend_sends(NextRound())
    yield "bulls review with a friend waiting"


@tour
def bulls_overdue(game):
    host(game, length="Best of 3")
    game.press("Forfeit").press("Forfeit").wait(5).wait(121)
    yield "bulls round over, and a friend overdue"


@tour
def bulls_assisted(game):
    game.do(remember(bulls_digits=4))
    net = host(game, assists=("Assist for you", "Assist for your friend"))
    net.friend_sends(SetSecret("5739"))
    enter(game, "0824")
    for mine, theirs in (("1234", "1357"), ("5678", "9012"), ("9035", "4680")):
        enter(game, mine)
        if "Submit anyway" in game.names:
            game.key("enter")
        net.friend_sends(Guess(theirs))
    note(note(game, "o", "124"), "i", "9").key("c", "p").type("3").key("enter").type("5139").key(
        "a", shift=True
    )
    game.key("enter", "b").wait(1)
    yield "bulls warning"
    net.friend_sends(Pause()).press("Accept")
    yield "bulls paused"
    enter(game.press("Resume"), "7").wait(1)
    yield "bulls cracked, and waiting for the reply"


@tour
def bulls_solo(game):
    solo(home(game), "5739", assist=True)
    for guess in ("1234", "5678", "9035"):
        enter(game, guess)
        if "Submit anyway" in game.names:
            game.key("enter")
    note(game, "o", "124").key("p").type("5").wait(1)
    yield "bulls solo"
    enter(game.key("enter"), "5739")
    yield "bulls solo cracked"
    game.press("Review")
    yield "bulls solo review"
    game.press("Back").press("New code").press("Give up").press("Give up")
    yield "bulls solo given up"


@tour
def bulls_daily(game):
    today, guesses = game.context.today, ("0123", "4567", "8901", "2345", "6789", "1357", "2468")
    for ago, attempts in enumerate((5, 6, 4, 6, 7, 6, 5), 1):
        game.store.solo.save_day(today - timedelta(ago), Day(guesses[:attempts], True))
    home(game).press("Daily Code")
    for guess in [each for each in guesses if each != daily_secret(today)][:5]:
        enter(game, guess)
    enter(game, daily_secret(today)).wait(3)
    yield "bulls daily cracked"
    game.press("Menu")
    yield "bulls home with a streak"
