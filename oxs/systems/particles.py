"""Emits the sparks of a won round and the confetti of a won match."""

from collections.abc import Callable
from random import Random

import esper

from oxs.components.layer import Layer
from oxs.components.particle import Emitter, Particle
from oxs.components.state import AppState
from oxs.screens.effects import Agree
from oxs.systems.system import System
from oxs.ui.effects import Confetti, Sparks
from oxs.ui.shapes import Flight, Speck

_RAINBOW = ("red", "orange", "gold", "green", "cyan", "blue", "purple", "pink")
_SHARES = {"full": 1.0, "reduced": 0.5, "off": 0.0}
_SPARKS_A_SECOND, _SPARK_SECONDS, _SPARK_LIFE = 50, 2.0, 1.5
_CONFETTI_A_SECOND, _CONFETTI_SECONDS, _CONFETTI_LIFE = 100, 3.0, 3.0


class ParticleSystem(System):
    def __init__(self, state: AppState, launch: Callable[[Flight], None]) -> None:
        super().__init__(state)
        self._launch = launch
        self._chance = Random(0)  # apart from the game's, so that this setting cannot change a seeded game

    def process(self) -> None:
        state = self.state
        for layer, effect in state.mail.due:
            if isinstance(effect, Sparks | Confetti):
                self._add_emitter(layer, effect)
        showing = state.showing  # a celebration goes with its screen
        moved_on = bool(state.mail.of(Agree))
        for entity, emitter in esper.get_component(Emitter):
            age = min(state.now - emitter.started, emitter.seconds)
            while emitter.emitted < age * emitter.per_second:
                launch = self._confetto(emitter) if emitter.confetti else self._spark(emitter)
                self._launch(launch)
                esper.create_entity(Particle(emitter.layer, launch.born + launch.life))
                emitter.emitted += 1
            state.moving = True
            if age == emitter.seconds or emitter.layer not in showing or moved_on:
                esper.delete_entity(entity, immediate=True)
        particles, now = esper.get_component(Particle), state.now
        state.moving |= bool(particles)
        for entity, particle in particles:
            if particle.dies_at <= now or particle.layer not in showing:
                esper.delete_entity(entity, immediate=True)

    def _add_emitter(self, layer: Layer, effect: Sparks | Confetti) -> None:
        state, colour = self.state, layer.theme.colour
        share = 0 if state.settings.reduced_motion else _SHARES[state.settings.particles]
        if isinstance(effect, Sparks):
            path = tuple(each.rect.centre for each in map(layer.surface.find, effect.keys) if each)
            colours = (colour(effect.ink).lighter(0.2), colour("gold"))
            emitter = Emitter(
                layer, path, colours, False, _SPARKS_A_SECOND * share, state.now, _SPARK_SECONDS
            )
        else:
            path = ((0, -10), (state.viewport.rect.width, -10))
            rainbow = tuple(map(colour, _RAINBOW))
            emitter = Emitter(
                layer, path, rainbow, True, _CONFETTI_A_SECOND * share, state.now, _CONFETTI_SECONDS
            )
        if share and path:
            esper.create_entity(emitter)

    def _spark(self, emitter: Emitter) -> Flight:
        between = self._chance.uniform
        speck = self._chance.choice((Speck.CIRCLE, Speck.STAR))
        size = between(4, 9) if speck is Speck.CIRCLE else between(9, 12)
        velocity = (between(-70, 70), -between(100, 200))
        return self._launched(emitter, speck, velocity, 70, size, _SPARK_LIFE)

    def _confetto(self, emitter: Emitter) -> Flight:
        between = self._chance.uniform
        return self._launched(
            emitter, Speck.CONFETTO, (between(-40, 40), between(150, 300)), 60, 10, _CONFETTI_LIFE
        )

    def _launched(
        self,
        emitter: Emitter,
        speck: Speck,
        velocity: tuple[float, float],
        gravity: float,
        size: float,
        life: float,
    ) -> Flight:
        chance, path = self._chance, emitter.path
        index, share = chance.randrange(max(1, len(path) - 1)), chance.random()
        (x, y), (far_x, far_y) = path[index], path[min(index + 1, len(path) - 1)]
        origin = (x + (far_x - x) * share, y + (far_y - y) * share)
        born = emitter.started + emitter.emitted / emitter.per_second
        spin, colour = chance.uniform(-8, 8), chance.choice(emitter.colours)
        return Flight(origin, velocity, born, life, size, spin, gravity, speck, colour)
