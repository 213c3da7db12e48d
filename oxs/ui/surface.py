"""A laid-out screen with what the player has done to it: focus, hover, scrolling and the caret."""

from dataclasses import dataclass, field

from oxs.ui.content import Entry
from oxs.ui.editing import Edit
from oxs.ui.effects import Notify, Sound
from oxs.ui.focus import in_tab_order, offset_revealing
from oxs.ui.layout import Element
from oxs.ui.widget import Effects


@dataclass
class Surface:
    """`focus`, `hover`, `pressed` and `held` are keys of elements. `moved` asks for a new layout."""

    elements: dict[str, Element] = field(default_factory=dict)
    offsets: dict[str, float] = field(default_factory=dict)
    focus: str | None = None
    hover: str | None = None
    pressed: str | None = None
    held: str | None = None
    flashed: str | None = None
    edit: Edit | None = None
    moved: bool = False
    touched: bool = False  # the player has done something here since `take_touch`
    boards_read: bool = False  # the last key read the boards aloud, so another reads the rest too
    _autofocus: str | None = None

    @property
    def focused(self) -> Element | None:
        return self.find(self.focus)

    @property
    def _overflow_around_focus(self) -> float:
        scroller = self.focused and self.focused.scroller
        return scroller.overflow if scroller else 0

    def find(self, key: str | None) -> Element | None:
        return None if key is None else self.elements.get(key)

    def take_touch(self) -> bool:
        touched, self.touched = self.touched, False
        return touched

    def show(self, elements: dict[str, Element]) -> None:
        """Takes a new layout, and keeps focus on something that exists."""
        for key, element in elements.items():
            before = self.elements.get(key)
            if element.widget.follow_end and before and element.overflow > before.overflow:
                self.scroll(element, element.overflow)
        old_overflow = self._overflow_around_focus
        self.elements = elements
        asking = next((element for element in elements.values() if element.widget.autofocus), None)
        focused = self.focused
        if asking and asking.key != self._autofocus:
            self.focus_on(asking)
        elif focused is None or not focused.focusable:
            self.focus_on(asking or in_tab_order(elements.values(), None, 1))
        elif self.edit and isinstance(focused.widget.content, Entry):
            self.edit = self.edit.with_text(focused.widget.content.text)
            if self._overflow_around_focus > old_overflow:  # a complaint has appeared below it
                self.focus_on(focused)
        self._autofocus = asking.key if asking else None

    def focus_on(self, element: Element | None, reveal: bool = True) -> None:
        if element is None:
            self.focus = self.edit = None
            return
        if element.key != self.focus:
            content = element.widget.content
            self.edit = Edit.selecting(content.text) if isinstance(content, Entry) else None
        self.focus = element.key
        scroller = element.scroller
        if reveal and scroller and scroller is not element:
            self.scroll(scroller, offset_revealing(element, scroller))

    def scroll(self, scroller: Element, offset: float) -> bool:
        """Returns whether it moved."""
        offset = max(0, min(offset, scroller.overflow))
        if offset == scroller.offset:
            return False
        self.offsets[scroller.key] = offset
        self.moved = True
        return True

    def activate(self, element: Element) -> Effects:
        widget, self.touched = element.widget, True
        if widget.disabled:
            return Sound("invalid"), Notify(widget.disabled)
        if widget.on_press is None:
            return None
        self.flashed = element.key
        self.held = element.key if widget.on_release else None
        return Sound(widget.sound) if widget.sound else None, widget.on_press

    def release(self) -> Effects:
        """Lets go of a button that is being held."""
        element, self.held = self.find(self.held), None
        return element.widget.on_release if element else None

    def set_value(self, element: Element, value: float | str) -> Effects:
        widget = element.widget
        if widget.on_change is None or widget.disabled or value == widget.value:
            return None
        return widget.on_change(value)

    def apply_edit(self, element: Element, edit: Edit) -> Effects:
        self.edit = edit
        return self.set_value(element, edit.text)
