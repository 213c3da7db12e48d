from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.messages import Guess, NextRound, SetSecret, Validate
from oxs.screens.bulls.home import BullsHome
from oxs.screens.effects import Push
from oxs.table.messages import Ready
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


def host(game, mode="Easy", length="Best of 1"):
    """From the main menu to the secrets of an online match. Returns the network, which moves the friend."""
    net = StandIn(game)
    home(game).press("Vs Friend").press("Create Room")
    game.choose("Mode", mode).choose("Match", length).press("Start")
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
    yield "bulls match won"
    game.press("Review").press("Previous round")
    yield "bulls review of an earlier round"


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
