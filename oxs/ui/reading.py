"""A laid-out screen in words, for the key that reads it aloud and for introducing it."""

from collections.abc import Iterable

from oxs.text import _, percent, pgettext
from oxs.ui.layout import Element
from oxs.ui.widget import CONTROLS, Role, Widget

_ENDINGS = ".?!…:。？！：؟"


def sentences(parts: Iterable[str]) -> str:
    """Joins them so that a voice pauses between."""
    *leading, last = [part for part in parts if part] or [""]
    stop, gap = _stop_and_gap()
    return gap.join([*(part if part.endswith((stop, *_ENDINGS)) else part + stop for part in leading), last])


def split_sentences(words: str) -> list[str]:
    """Cuts at the language's full stops, and drops them."""
    stop, gap = _stop_and_gap()
    return [each for each in words.removesuffix(stop).split(stop + gap) if each]


def after_opening(words: str, opening: str) -> str | None:
    """What follows, if the first sentence is `opening`."""
    stop, gap = _stop_and_gap()
    if words in (opening, opening + stop):
        return ""
    return words.removeprefix(opening + stop + gap) if words.startswith(opening + stop + gap) else None


def _stop_and_gap() -> tuple[str, str]:
    # Translators: the full stop, with any space that follows it. Speech is cut into sentences here, so put a
    # no-break space after a point that ends none, as in an ordinal or an abbreviation.
    between = pgettext("between sentences", ". ")
    return between[:1], between[1:]


def read_boards(elements: Iterable[Element]) -> str:
    """The boards and then the status, or nothing on a screen without a board."""
    widgets = [element.widget for element in elements]
    boards = [widget.reading for widget in widgets if widget.reading]
    return sentences(boards + [widget.label for widget in widgets if boards and widget.role is Role.STATUS])


def read_all(elements: Iterable[Element]) -> str:
    """Everything, in reading order. A panel and its heading share a name, which is said once."""
    parts = [""]
    for element in elements:
        words = _words(element)
        if words and words != parts[-1]:
            parts.append(words)
    return sentences(parts)


def read_text(container: Element, elements: Iterable[Element]) -> str:
    """What is written inside it, apart from its own name, its controls and its status."""
    unread = {*CONTROLS, Role.STATUS}
    return read_all(
        element
        for element in elements
        if container in element.ancestors
        and element.widget.role not in unread
        and element.widget.label != container.widget.label
    )


def _words(element: Element) -> str:
    widget = element.widget
    if widget.role in CONTROLS:
        return _control(widget)
    if widget.role in (Role.NONE, Role.CHOICE):
        return ""
    if widget.role in (Role.ITEM, Role.TEXT):
        return sentences([widget.label, widget.description, widget.reading])
    # A list's reading would repeat its items.
    return sentences([widget.label, "" if widget.role is Role.LIST else widget.reading])


def _control(widget: Widget) -> str:
    match widget.role:
        case Role.CELL:
            return ""  # its board reads it
        case Role.OPTION:
            return _setting(widget.description, widget.label) if widget.value else ""
        case Role.TOGGLE:
            return _("{name}: on", name=widget.label) if widget.value else _("{name}: off", name=widget.label)
        case Role.SLIDER:
            return _setting(widget.label, percent(float(widget.value or 0)))
        case Role.FIELD if widget.secret:
            return ""
        case Role.FIELD if widget.value:
            return _setting(widget.label, str(widget.value))
        case Role.FIELD:
            # Translators: a text field in which nothing is typed.
            return _("{name}: empty", name=widget.label)
    return widget.label


def _setting(name: str, value: str) -> str:
    # Translators: a control and what it is set to, such as "Board: 3×3".
    return _("{name}: {value}", name=name, value=value)
