"""SDL's own virtual pads, which reach the game by the way that real ones do."""

import ctypes
import sys
import time

from oxs.devices.ports import Ports
from oxs.systems.gamepad import GamepadSystem, RumbleSystem
from tests.devices.thumbs import Thumbs

# In the order of SDL's own numbering, which a virtual pad has unless it is given another mapping.
BUTTONS = ("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick")
BUTTONS += ("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright")


def wait_for_sdl(game):
    """Runs the game until it has opened SDL, as it does by itself soon after launch."""
    deadline = time.monotonic() + 60
    while not (hasattr(sdl := sys.modules.get("sdl2"), "version_info") and sdl.SDL_WasInit(0)):
        assert time.monotonic() < deadline, "the game never opened SDL"
        time.sleep(0.002)
        game.wait(0.02)
    return sdl


class VirtualPad(Thumbs):
    def __init__(self, game, vendor=0, product=0, kind="GAMECONTROLLER", mapping=None, at_rest=()):
        self.game, self.motors = game, []
        self.sdl = sdl = wait_for_sdl(game)
        self._description = sdl.SDL_VirtualJoystickDesc(
            version=sdl.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=getattr(sdl, f"SDL_JOYSTICK_TYPE_{kind}"),
            naxes=10,
            nbuttons=32,
            nhats=1,
            vendor_id=vendor,
            product_id=product,
            Rumble=sdl.joystick.CFUNC_Rumble(lambda _, low, high: self.motors.append(low) or 0),
        )
        index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        assert index >= 0, sdl.SDL_GetError()
        if mapping:
            guid = bytes(sdl.SDL_JoystickGetDeviceGUID(index).data).hex()
            assert sdl.SDL_GameControllerAddMapping(f"{guid},Modelled,{mapping}".encode()) >= 0
        self.joystick = sdl.SDL_JoystickOpen(index)
        for axis in at_rest:
            self.move_axis(axis, -1)
        game.wait(0.6).settle()  # the game looks for a first pad twice a second

    def unplug(self):
        sdl = self.sdl
        instances = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(instances.index(sdl.SDL_JoystickInstanceID(self.joystick)))
        sdl.SDL_JoystickClose(self.joystick)
        self.game.settle()

    def report(self, button, down):
        """`button` is SDL's name for it, or the device's own number."""
        number = BUTTONS.index(button) if isinstance(button, str) else button
        self.sdl.SDL_JoystickSetVirtualButton(self.joystick, number, down)
        self.sdl.SDL_JoystickUpdate()  # or it would keep only the last state

    def move_axis(self, number, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.joystick, number, round(value * 32767))
        self.sdl.SDL_JoystickUpdate()

    def move_hat(self, way):
        self.sdl.SDL_JoystickSetVirtualHat(self.joystick, 0, getattr(self.sdl, f"SDL_HAT_{way.upper()}"))
        self.sdl.SDL_JoystickUpdate()

    def lean(self, x, y):
        """Rightwards and downwards."""
        self.move_axis(0, x)
        self.move_axis(1, y)
        self.game.wait(0.02)


class Hub:
    """Gives pads to a game that has no window."""

    def __init__(self, game):
        self.game, self.plugged, world = game, [], game.world
        self.system = GamepadSystem(
            world.inputs, world.events, world.frame, world.clock, world.display, world.storage, Ports()
        )
        world.add(
            self.system, RumbleSystem(world.events, world.frame, world.inputs, world.storage, self.system)
        )

    def plug(self, *identity, **model):
        self.plugged.append(VirtualPad(self.game, *identity, **model))  # SDL calls back into it until closed
        return self.plugged[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.system.close()
