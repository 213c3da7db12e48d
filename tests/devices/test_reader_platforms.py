"""AccessKit's adapters for Windows and macOS, modelled on their source: what they would be sent."""

from contextlib import nullcontext
from types import SimpleNamespace

import accesskit
import pytest
from panda3d import core

from oxs.devices import reader
from tests.ears import connect_reader


class Adapter:
    def __init__(self, handle, begin, act):
        self.updates = []
        begin()

    def update_if_active(self, make):
        self.updates.append([node for _, node in make().nodes])

    def update_view_focus_state(self, focused):
        pass

    def frame(self, name):
        bounds = next(node.bounds for node in self.updates[-1] if node.label == name)
        return bounds.x0, bounds.y0, bounds.x1, bounds.y1


def attach(game, monkeypatch, platform):
    adapters = []
    module = SimpleNamespace(
        SubclassingAdapter=lambda *given: adapters.append(Adapter(*given)) or adapters[0]
    )
    monkeypatch.setattr("sys.platform", platform)
    monkeypatch.setattr(accesskit, "macos" if platform == "darwin" else "windows", module, raising=False)
    handle = SimpleNamespace(get_int_handle=lambda: 1)
    window = SimpleNamespace(
        get_properties=core.WindowProperties.get_default, get_window_handle=lambda: handle
    )
    connect_reader(game.world, reader.Reader(window, nullcontext()))
    game.wait().wait(1)
    return adapters[0]


@pytest.mark.parametrize("scale", [1.0, 2.0])
def test_voiceover_frames_are_true_on_any_display(game, monkeypatch, scale):
    monkeypatch.setattr(reader, "backing_scale", lambda view: scale)
    adapter, drawn = attach(game, monkeypatch, "darwin"), game.control("Quit").rect
    in_points = [edge / scale for edge in adapter.frame("Quit")]  # as AccessKit's `to_ns_rect` divides
    assert in_points == pytest.approx([drawn.x, drawn.y, drawn.right, drawn.bottom], abs=1)


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_one_live_node_says_each_thing_and_no_description_repeats_it(game, monkeypatch, platform):
    monkeypatch.setattr(reader, "backing_scale", lambda view: 1.0)
    adapter = attach(game.press("Local 2-Player").press("Start"), monkeypatch, platform)
    adapter.updates.clear()
    game.key("enter").wait(1).key("enter").wait(1).key("enter").wait(1)
    # Both adapters announce a node that has become live. NVDA then reads its label, and VoiceOver its value.
    live = [[(node.label, node.value) for node in nodes if node.live] for nodes in adapter.updates]
    said = [now for before, now in zip([[], *live], live, strict=False) if now and not before]
    words = ["Player 1 played X at row 1, column 1. Player 2's turn", *["That cell is taken."] * 2]
    assert said == [[(each, each)] for each in words]
    assert not any(node.description in words for nodes in adapter.updates for node in nodes)
