"""A scene as one who cannot see it gets it."""

import re

from oxs.devices.outline import outline
from oxs.ui.content import Text
from oxs.ui.effects import Say
from oxs.ui.input import Key
from oxs.ui.reading import read_all
from oxs.ui.widget import Role

LEGEND = "hints"  # a reminder of keys, which gives way when there is no room
# Initials, column heads and other shorthand, which are spelt out in other words for the ear.
REWORDED = re.compile(
    r"\w|Pts|wins?|1–9|Level|W – L – D|vs|Guest|\d+ left|"
    r"\d of \d|Contradicts guess .*|For \w+, in place of this move"
)


def words(text):
    """Digit by digit, since a code is drawn as one tile each."""
    return set(re.findall(r"\d|[^\W\d]+", text.lower()))


def heard_by_r_and_tab(game):
    before = len(game.effects(Say))
    if game.element("listening"):  # it would take R for its answer, so there is only what is read as it opens
        readings = [Say(read_all(game.elements))]
    else:
        readings = game.queue(*[Key("r", command=True)] * 2).tick().effects(Say)[before:]
        assert len(readings) == 2
    stops = [
        f"{item.name} {item.description} {item.value}" for item in outline(game.elements) if item.focusable
    ]
    return " ".join([*(reading.text for reading in readings), *stops])


def unheard(game):
    heard = heard_by_r_and_tab(game)
    for element in game.elements:
        widget = element.widget
        if widget.role is not Role.NONE and not words(widget.label) <= words(heard):
            yield widget.label
        for part in element.parts if element.key != LEGEND else ():
            drawn = part.content.text if isinstance(part.content, Text) else ""
            if not (words(drawn) <= words(heard) or REWORDED.fullmatch(drawn)):
                yield drawn
