"""A screen reader's side of a test. The system's Python runs it, since that has pyatspi.

It reads one JSON command a line, and answers each with all that it can see and has heard.
"""

import json
import sys
from contextlib import suppress

import pyatspi
from gi.repository import Gio, GLib

heard = []
focused = []


def switch_readers(on):
    arguments = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", on)))
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", arguments, None, 0, -1
    )


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def nodes():
    found = []
    for application in filter(None, pyatspi.Registry.getDesktop(0)):
        application.clear_cache()
        for window in filter(None, application):
            found += walk(window)
    return found


def describe(node):
    interfaces = node.get_interfaces()
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
        "text": node.queryText().getText(0, -1) if "Text" in interfaces else None,
        "caret": node.queryText().caretOffset if "Text" in interfaces else None,
        "value": node.queryValue().currentValue if "Value" in interfaces else None,
        "place": list(node.queryComponent().getExtents(pyatspi.XY_SCREEN))
        if "Component" in interfaces
        else None,
    }


def obey(verb, name=None, value=None):
    if verb == "switch":
        switch_readers(value)
    elif verb != "look":
        node = next(n for n in nodes() if n.name == name and n.getState().contains(pyatspi.STATE_FOCUSABLE))
        if verb == "focus":
            node.queryComponent().grabFocus()
        elif verb == "set":
            node.queryValue().currentValue = value
        else:
            action = node.queryAction()
            for _ in range(value or 1):
                try:
                    action.doAction(0)
                except GLib.Error:  # the first press has already taken it away
                    break


def serve(*_):
    line = sys.stdin.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    command = json.loads(line)
    try:
        obey(*command)
        answer = {"nodes": [describe(node) for node in nodes()] if command[0] == "look" else []}
    except Exception as error:  # a screen can change while it is being read
        answer = {"nodes": [], "error": repr(error)}
    print(json.dumps(answer | {"heard": heard, "focused": focused}), flush=True)
    return True


def on_focus(event):
    if event.detail1:
        with suppress(GLib.Error):
            focused.append(event.source.name)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
    pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, serve)
    pyatspi.Registry.start()
