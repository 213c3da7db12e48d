"""Input at awkward moments, and from awkward sources."""

import esper
import pytest

from oxs.components.match import Match
from oxs.screens.effects import Push
from oxs.screens.screen import Screen
from oxs.table.messages import Update
from oxs.ui.actions import Action
from oxs.ui.build import column
from oxs.ui.controls import button, field
from oxs.ui.input import Key, PointerButton, PointerMoved, Request
from oxs.ui.keymap import DEFAULT_KEYMAP
from tests.driver import Driver
from tests.scenes.bulls import home


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        (Key("tab", command=True, shift=True), [Action.PREVIOUS_CONTROL]),
        (Key("enter", alt=True, shift=True), [Action.FULLSCREEN]),
        (Key("r", command=True, shift=True), [Action.READ]),
        (Key("enter", command=True), [Action.CONFIRM]),
        (Key("f", command=True), []),
    ],
)
def test_a_spare_modifier_does_not_change_what_a_chord_does(key, expected):
    assert DEFAULT_KEYMAP.actions_of(key) == expected


def test_a_digit_key_that_types_no_digit_still_enters_one(game):
    home(game).press("Pass & Play").press("Start").key("1", "2").key("3", command=True)
    assert "Your secret: 2 of 3 digits" in game.words


class Shifting(Screen):
    typed: str | None = ""

    def view(self, ctx):
        if self.typed is None:
            return column(button("Edit", self.change(typed=""), key="one"))
        done = self.change(typed=None)
        return column(field("Name", self.typed, lambda v: self.change(typed=v), key="one", on_press=done))


def test_a_key_may_pass_from_a_field_to_a_button_and_back(game):
    assert game.do(Push(Shifting())).type("a").key("enter").type("b").top.typed is None
    assert game.key("enter").type("c").top.typed == "c"


def test_a_drag_ends_when_its_screen_is_covered(tmp_path):
    game = Driver.launch(tmp_path, size=(1024, 720)).press("Settings").choose("Text size", "150%")
    page = game.element("page")
    assert page.overflow
    x, y = page.rect.x + 2, page.rect.centre[1]
    game.send(PointerMoved(x, y), PointerButton(down=True)).key("escape").send(PointerMoved(x, y - 60))
    assert game.press("Cancel").element("page").offset == page.offset


def test_a_peer_that_never_pauses_cannot_keep_a_tick_from_settling(game):
    game.press("Local 2-Player").press("Start")
    ((_, match),), view = esper.get_component(Match), game.session.views[0]
    match.link.poll = lambda now: [Update(view, refusal="No.")]
    assert game.tick().world.frame.settled
    assert game.told == ["No."]


def test_requests_that_come_one_to_a_pass_are_not_a_failure_to_settle(game):
    waiting = [Request(game.control(name).key) for name in ("Settings", "Quit") * 100]

    class Reader(esper.Processor):
        def process(self):
            game.queue(*waiting[:1])
            del waiting[:1]

    game.world.add(Reader())
    assert (game.tick().focus, waiting) == ("Quit", [])
