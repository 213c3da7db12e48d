"""Runs inside the Windows bundle, as `sdl2dll.py`, which PySDL2 looks for.

It sends the window messages that only a real trackpad or input method would, and tells what the game shows.
"""

import ctypes
import json
import sys
import threading
import time
from pathlib import Path

import esper

from oxs.components.ui import Scroll
from oxs.systems.controls import all_on, focused_element
from oxs.systems.input import InputSystem
from oxs.systems.layers import screen_of, top

HERE = Path(sys.executable).parent


class Onlooker(esper.Processor):
    """Entities may be read only on the game's own thread."""

    def __init__(self):
        self.shown = {"screen": None, "value": None, "scrolled": 0}

    def process(self):
        taking, focused = esper.get_processor(InputSystem), focused_element(top())
        self.shown = {
            "screen": type(screen_of(top())).__name__
            if taking.clock.now >= taking.inputs.held_until
            else None,
            "value": focused and focused.widget.value,
            "scrolled": round(sum(scroll.offset for _, scroll in all_on(top(), Scroll))),
        }


def serve():
    user, onlooker = ctypes.WinDLL("user32"), Onlooker()
    esper.add_processor(onlooker, priority=-100)
    user.FindWindowW.restype = ctypes.c_void_p
    window, orders = ctypes.c_void_p(user.FindWindowW(None, "OXS")), HERE / "messages.json"
    while True:
        if orders.exists():
            messages = json.loads(orders.read_text())
            orders.unlink()
            for message, word in messages:
                user.SendMessageW(window, message, ctypes.c_size_t(word), None)
        shown = onlooker.shown
        with (HERE / "shown.jsonl").open("a") as file:
            print(json.dumps(shown), file=file)
        time.sleep(0.1)


threading.Thread(target=serve, daemon=True).start()
