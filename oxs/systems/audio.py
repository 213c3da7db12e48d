"""Plays `Sound` effects at the volume that the settings give."""

from dataclasses import field

from oxs.devices.speaker import Speaker
from oxs.resources import Clock, Events, Frame, Storage
from oxs.systems.system import System
from oxs.ui.effects import Sound

# Every file peaks at the same level, so the mix is made here: the more often it is heard, the quieter.
_GAINS = {
    "button_hover": 0.12,
    "cell_hover": 0.12,
    "menu": 0.3,
    "click": 0.5,
    "digit": 0.5,
    "tick": 0.5,
    "invalid": 0.6,
    "error": 0.6,
    "match_win": 1.0,
    "round_win": 0.9,
}
_USUAL_GAIN = 0.8
# An open device mixes silence, at about 1% of a core, and can keep a laptop from sleeping.
_CLOSES_AFTER = 8.0


class AudioSystem(System):
    events: Events
    frame: Frame
    clock: Clock
    storage: Storage
    speaker: Speaker
    _last_played: float = 0
    _waiting: list[tuple[float, Sound]] = field(default_factory=list)

    def process(self) -> None:
        now, running, speaker = self.clock.now, self.frame.running, self.speaker
        if not running or now - self._last_played > _CLOSES_AFTER:
            speaker.close()
        self._waiting += [(now, sound) for sound in self.events.of(Sound)]
        # Opening the device takes as long as two frames, so the picture that answers a press goes first.
        while running and self._waiting and (speaker.is_open or self._waiting[0][0] < now):
            _, sound = self._waiting.pop(0)
            volume = self.storage.settings.master_volume * self.storage.settings.sfx_volume
            speaker.play(sound.name, volume * _GAINS.get(sound.name, _USUAL_GAIN))
            self._last_played = now
