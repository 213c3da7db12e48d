import esper
import pytest

from oxs.components.particle import Particle
from oxs.screens.effects import remember
from oxs.systems.particles import ParticleSystem
from oxs.ui.shapes import Speck


@pytest.mark.parametrize(
    ("settings", "sparks", "confetti"),
    [
        ({}, 100, 300),
        ({"particles": "reduced"}, 50, 150),
        ({"particles": "off"}, 0, 0),
        ({"reduced_motion": True}, 0, 0),
    ],
)
def test_a_win_throws_as_many_as_the_settings_say_and_all_die(game, settings, sparks, confetti):
    launched = []
    world = game.world
    world.add(ParticleSystem(world.events, world.clock, world.display, world.storage, launched.append))
    game.do(remember(**settings)).press("Local 2-Player").press("Start").place(0, 3, 1, 4, 2).wait(3)
    falling = [launch for launch in launched if launch.speck is Speck.CONFETTO]
    assert (len(launched) - len(falling), len(falling)) == (sparks, confetti)
    assert all((launch.velocity[1] > 0) == (launch.speck is Speck.CONFETTO) for launch in launched)
    game.wait(4)
    assert not esper.get_component(Particle)
