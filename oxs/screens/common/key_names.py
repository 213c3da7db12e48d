"""What keys and pads' buttons are called. The Delete key need not be called what deleting is."""

from oxs.text import pgettext

_KEYS = {
    # Translators: each as it is printed on keyboards in your country, which may well be in English.
    "enter": lambda: pgettext("key", "Enter"),
    "space": lambda: pgettext("key", "Space"),
    "escape": lambda: pgettext("key", "Esc"),
    "tab": lambda: pgettext("key", "Tab"),
    "backspace": lambda: pgettext("key", "Backspace"),
    "delete": lambda: pgettext("key", "Delete"),
    "home": lambda: pgettext("key", "Home"),
    "end": lambda: pgettext("key", "End"),
    "page_up": lambda: pgettext("key", "Page Up"),
    "page_down": lambda: pgettext("key", "Page Down"),
    "shift": lambda: pgettext("key", "Shift"),
    "alt": lambda: pgettext("key", "Alt"),
    "command": lambda: pgettext("key", "Ctrl"),
}
_BUTTONS = {
    # Translators: each as the pad's maker calls it in your language.
    "D-pad": lambda: pgettext("button of a gamepad", "D-pad"),
    "Menu": lambda: pgettext("button of a gamepad", "Menu"),
    "Back": lambda: pgettext("button of a gamepad", "Back"),
    "Start": lambda: pgettext("button of a gamepad", "Start"),
    "View": lambda: pgettext("button of a gamepad", "View"),
    "Cross": lambda: pgettext("button of a gamepad", "Cross"),
    "Circle": lambda: pgettext("button of a gamepad", "Circle"),
    "Square": lambda: pgettext("button of a gamepad", "Square"),
    "Triangle": lambda: pgettext("button of a gamepad", "Triangle"),
    "Options": lambda: pgettext("button of a gamepad", "Options"),
    "Share": lambda: pgettext("button of a gamepad", "Share"),
    "Plus": lambda: pgettext("button of a gamepad", "Plus"),
    "Minus": lambda: pgettext("button of a gamepad", "Minus"),
}


def printed_on_key(name: str) -> str:
    """Empty for a key that bears a character."""
    return _KEYS[name]() if name in _KEYS else ""


def printed_on_button(english: str) -> str:
    return _BUTTONS[english]() if english in _BUTTONS else english
