"""The only ShowBase, less the parts of it that the game has no use for."""

import sys
from types import ModuleType, SimpleNamespace

from direct.showbase.ShowBase import ShowBase
from panda3d import core


class _Base(ShowBase):
    def createBaseAudioManagers(self) -> None:
        """The speaker makes its own, when there is something to play."""


def windowless_base() -> ShowBase:
    options = (
        "window-type none",
        "notify-level fatal",
        "model-cache-dir",
        "loader-support-entry-points 0",
        "garbage-collect-states 0",  # they are then freed as they are dropped, not searched for every frame
    )
    core.load_prc_file_data("", "\n".join(options))
    # Gamepads are SDL's. The engine's manager, which no option turns off, would open every device as well.
    vars(sys.modules[ShowBase.__module__])["InputDeviceManager"] = SimpleNamespace(getGlobalPtr=lambda: None)
    # Its fades, which the game does not use, would bring in all of DirectGui: a twentieth of a launch.
    fades = sys.modules["direct.showbase.Transitions"] = ModuleType("Transitions")
    vars(fades)["Transitions"] = lambda loader: None
    base = _Base()
    # The canvas decides when to draw, and the rest would only cost time while the game is at rest.
    for task in ("igLoop", "dataLoop", "resetPrevTransform", "ivalLoop", "collisionLoop", "audioLoop"):
        base.task_mgr.remove(task)
    return base
