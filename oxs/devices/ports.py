"""The gamepads that are plugged in, through SDL's game controller API and nothing else of SDL."""

import ctypes
import logging
import sys
import warnings
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any

from oxs.devices.gamepad import Gamepad
from oxs.stderr import stderr_silenced
from oxs.ui.input import PadFamily

_HINTS = {
    b"SDL_NO_SIGNAL_HANDLERS": b"1",  # the game saves on a signal, and SDL would swallow it
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # the window is not SDL's
    b"SDL_JOYSTICK_THREAD": b"1",  # nor, on Windows, is the loop that would tell it of new pads
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",  # or a Nintendo pad's lowest button, B, would go back
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": b"1",  # or no PlayStation pad would rumble over Bluetooth
}
# SDL's database has the face buttons crosswise for a Switch Pro on a Linux without Nintendo's driver.
_SWITCH_PRO_ON_PLAIN_LINUX = (
    b"050000007e0500000920000001000000,Nintendo Switch Pro Controller,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,"
    b"rightshoulder:b5,start:b9,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,"
)
_FULL_LEAN, _FULL_RUMBLE = 0x7FFF, 0xFFFF
_STEAM_DECK = (0x28DE, 0x1205)
_VENDORS = {0x054C: PadFamily.PLAYSTATION, 0x057E: PadFamily.NINTENDO}
_log = logging.getLogger(__name__)


class Ports:
    """`load` until it is true, then `open`, and `poll` from the same thread."""

    def __init__(self) -> None:
        self.is_open = False
        self._sdl: Any = None
        self._event: Any = None
        self._loader = Thread(target=self._import, name="SDL")
        self._pads: dict[int, Gamepad] = {}  # by SDL's instance id

    def load(self) -> bool:
        """Whether SDL is ready to open. The first call begins to import it, which takes several frames."""
        if self._loader.ident is None:
            self._loader.start()
        return self._sdl is not None

    def open(self) -> None:
        sdl = self._sdl
        for name, value in _HINTS.items():
            sdl.SDL_SetHintWithPriority(name, value, sdl.SDL_HINT_OVERRIDE)
        with stderr_silenced():
            self.is_open = sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER) == 0
        if self.is_open:
            self._event = sdl.SDL_Event()
            if sys.platform == "linux":
                sdl.SDL_GameControllerAddMapping(_SWITCH_PRO_ON_PLAIN_LINUX)
        else:
            _log.warning("Gamepads will not work: %s", sdl.SDL_GetError().decode(errors="replace"))
            self._sdl = None

    def close(self) -> None:
        """Stills the motors, which would otherwise outlast the game."""
        if self.is_open:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)
            self.is_open, self._sdl, self._pads = False, None, {}

    def poll(self) -> list[Gamepad]:
        """Tells each pad what has been done to it, and returns them all."""
        sdl, event = self._sdl, self._event
        while self.is_open and sdl.SDL_PollEvent(event):
            match event.type:
                case sdl.SDL_CONTROLLERDEVICEADDED:
                    self._connect(event.cdevice.which)
                case sdl.SDL_CONTROLLERDEVICEREMOVED if self._pads.pop(event.cdevice.which, None):
                    sdl.SDL_GameControllerClose(sdl.SDL_GameControllerFromInstanceID(event.cdevice.which))
                case sdl.SDL_CONTROLLERBUTTONDOWN | sdl.SDL_CONTROLLERBUTTONUP:
                    if pad := self._pads.get(event.cbutton.which):
                        name = sdl.SDL_GameControllerGetStringForButton(event.cbutton.button).decode()
                        pad.report(name, down=event.type == sdl.SDL_CONTROLLERBUTTONDOWN)
                case sdl.SDL_CONTROLLERAXISMOTION:
                    if pad := self._pads.get(event.caxis.which):
                        name = sdl.SDL_GameControllerGetStringForAxis(event.caxis.axis).decode()
                        pad.axes[name] = event.caxis.value / _FULL_LEAN
        return list(self._pads.values())

    def _import(self) -> None:
        warnings.filterwarnings("ignore", module="sdl2")  # it warns merely to say which library it found
        try:
            import sdl2
        except (ImportError, OSError, ValueError) as error:
            _log.warning("Gamepads will not work: %s", error)
        else:
            if sys.platform == "win32":
                with suppress(OSError):
                    ctypes.WinDLL("xinput1_4")  # Wine's thread in it can crash if SDL unloads it
            self._sdl = sdl2

    def _connect(self, index: int) -> None:
        sdl = self._sdl
        instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        if instance not in self._pads and (controller := sdl.SDL_GameControllerOpen(index)):
            self._pads[instance] = Gamepad(self._family(controller), partial(self._rumble, controller))

    def _family(self, controller: object) -> PadFamily:
        sdl = self._sdl
        vendor = sdl.SDL_GameControllerGetVendor(controller)
        if (vendor, sdl.SDL_GameControllerGetProduct(controller)) == _STEAM_DECK:
            return PadFamily.STEAM_DECK
        match sdl.SDL_GameControllerGetType(controller):
            case sdl.SDL_CONTROLLER_TYPE_XBOXONE:
                return PadFamily.XBOX
            case sdl.SDL_CONTROLLER_TYPE_PS3 | sdl.SDL_CONTROLLER_TYPE_PS4 | sdl.SDL_CONTROLLER_TYPE_PS5:
                return PadFamily.PLAYSTATION
            case sdl.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
                return PadFamily.NINTENDO
        return _VENDORS.get(vendor, PadFamily.GENERIC)

    def _rumble(self, controller: object, strength: float, seconds: float) -> None:
        speed = round(strength * _FULL_RUMBLE)
        self._sdl.SDL_GameControllerRumble(controller, speed, speed, round(seconds * 1000))
