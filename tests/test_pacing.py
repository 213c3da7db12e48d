"""Pacing on a model of Windows before Python 3.13, where `time.monotonic` ticks every 15.6 ms."""

from types import SimpleNamespace

import pytest

from oxs import app, pacing
from oxs.screens.effects import After

TICK = 1 / 64


class WindowsTime:
    def __init__(self):
        self.now = 100.0

    def perf_counter(self):
        return self.now

    def monotonic(self):
        return self.now // TICK * TICK

    def sleep(self, seconds):
        self.now += seconds + 1e-5


@pytest.mark.parametrize("online", [True, False])
def test_a_second_has_sixty_frames(game, monkeypatch, online):
    clock, frames = WindowsTime(), 0
    for module in (app, pacing):
        monkeypatch.setattr(module, "time", clock)
    engine = SimpleNamespace(render_frame=lambda: None, step=lambda: None)
    program = SimpleNamespace(base=SimpleNamespace(graphics_engine=engine, task_mgr=engine), world=game.world)
    pacer = pacing.Pacer(
        game.world.frame, game.world.clock, stirred=lambda: False, wait_for_input=lambda _: False
    )
    while clock.now < 101:
        app.App.frame(program)
        clock.now += 0.003
        game.world.frame.moving, game.world.frame.online = True, online
        pacer.wait()
        frames += 1
    assert frames == pytest.approx(60, abs=1)


def test_a_long_rest_ends_when_a_timer_falls_due(game, monkeypatch):
    clock = WindowsTime()
    monkeypatch.setattr(pacing, "time", clock)
    pacer = pacing.Pacer(
        game.world.frame, game.world.clock, stirred=lambda: False, wait_for_input=lambda _: False
    )

    def rest():
        began = clock.now
        pacer.wait()
        return clock.now - began

    game.wait(20).wait(1)
    assert rest() > 0.4
    game.do(After(0.1, None))
    assert rest() == pytest.approx(0.1, abs=0.001)
