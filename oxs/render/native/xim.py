"""Composing text with an input method on X11, such as fcitx5 or IBus.

The engine makes an input context but never gives it the focus, so the method hears no key. The game makes its
own on the engine's connection. The engine's loop then offers it each key, and those that the method declines
come back through that loop as ever, once and in order.
"""

import ctypes
from ctypes import byref, c_short, c_ulong, c_void_p
from functools import cached_property

from panda3d import core

from oxs.render.native.xlib import XEvent, engine_display, xlib
from oxs.ui.geometry import Rect

_KEY_PRESS, _KEY_RELEASE, _DESTROY_NOTIFY = 2, 3, 17
_OWN_WINDOWS = 0x0008 | 0x0400  # XIMPreeditNothing and XIMStatusNothing: the method shows what it composes
_MOST_BYTES = 4096


class InputMethod:
    """It is reached when a field gets the focus. If there is none, or it ends, typing goes on without."""

    def __init__(self, handle: int, keys: core.GraphicsWindowInputDevice) -> None:
        self._x, self._handle, self._keys = xlib(), handle, keys
        self._context = c_void_p()
        self._ended = False

    def compose_at(self, field: Rect | None) -> None:
        self.pump()
        if field and self._display and not self._context:
            self._connect()
        if not self._context:
            return
        x = self._x
        x.XFree(x.Xutf8ResetIC(self._context))  # what was half composed belongs to the field that was left
        if field is None:
            x.XUnsetICFocus(self._context)
            return
        spot = (c_short * 2)(round(field.x), round(field.bottom))
        attributes = c_void_p(x.XVaCreateNestedList(0, b"spotLocation", spot, None))
        x.XSetICValues(self._context, b"preeditAttributes", attributes, None)
        x.XFree(attributes)
        x.XSetICFocus(self._context)
        # If a key came back after the last field was left, Xlib takes the next one for it. Let that be none.
        x.XFilterEvent(byref(XEvent(type=_KEY_RELEASE, display=self._display, window=self._handle)), 0)

    def pump(self) -> None:
        """The method's messages go to windows of Xlib's own, which the engine ignores."""
        while self._context and (event := self._next_message()):
            self._x.XFilterEvent(byref(event), 0)
            if event.type == _DESTROY_NOTIFY:  # it has ended, and Xlib has freed our context
                self._context = c_void_p()
        while self._context and (text := self._take_composed()):
            for character in text:
                self._keys.keystroke(ord(character))

    def has_ended(self) -> bool:
        """Whether the one that the engine reached at launch has."""
        if self._display and self._x.XCheckTypedEvent(self._display, _DESTROY_NOTIFY, byref(XEvent())):
            self._ended = True
        return self._ended

    @cached_property
    def _display(self) -> c_void_p | None:
        """The engine's connection. None if no method ran at launch: it would then misread what one sends."""
        choice = (self._x.XSetLocaleModifiers(None) or b"").partition(b"@im=")[2].partition(b"@")[0]
        if choice in (b"", b"none", b"local"):
            return None
        return engine_display()

    def _connect(self) -> None:
        x = self._x
        while self._next_message():
            pass  # Xlib would take what the engine's context was told for the answer to ours
        if method := c_void_p(x.XOpenIM(self._display, None, None, None)):
            style, window = c_ulong(_OWN_WINDOWS), c_ulong(self._handle)
            values = (b"inputStyle", style, b"clientWindow", window, b"focusWindow", window, None)
            self._context = c_void_p(x.XCreateIC(method, *values))

    def _next_message(self) -> XEvent | None:
        """None while the engine has an event to take first, since Xlib hands back one key at a time."""
        x, event = self._x, XEvent()
        if not x.XPending(self._display):
            return None
        x.XPeekEvent(self._display, byref(event))
        if event.window == self._handle:
            return None
        x.XNextEvent(self._display, byref(event))
        self._ended |= event.type == _DESTROY_NOTIFY
        return event

    def _take_composed(self) -> str:
        """A key press with no key stands for the text that waits."""
        press, text = XEvent(type=_KEY_PRESS, display=self._display), ctypes.create_string_buffer(_MOST_BYTES)
        length = self._x.Xutf8LookupString(self._context, byref(press), text, len(text), None, None)
        return text.raw[:length].decode("utf-8", "ignore").strip("\0")
