"""Plays the shipped sounds. With no sound device it is silent, and says nothing about it."""

import os

from panda3d import core

from oxs.assets import asset
from oxs.stderr import stderr_silenced


class Speaker:
    """The device is opened by the first sound, so launch never waits for it."""

    def __init__(self) -> None:
        self._mixer: core.AudioManager | None = None
        self._sounds: dict[str, core.AudioSound] = {}

    @property
    def is_open(self) -> bool:
        return self._mixer is not None

    def play(self, name: str, volume: float) -> None:
        mixer = self._mixer = self._mixer or _open_mixer()
        if name not in self._sounds:
            path = core.Filename.from_os_specific(str(asset(f"sounds/{name}.ogg")))
            self._sounds[name] = mixer.get_sound(path, False, core.AudioManager.SM_sample)
        mixer.update()  # frees the voices of sounds that have ended
        self._sounds[name].set_volume(volume)
        self._sounds[name].play()

    def close(self) -> None:
        """The next sound opens whichever device is then the system's choice."""
        if self._mixer:
            with stderr_silenced():
                self._mixer.shutdown()
                self._sounds.clear()
                self._mixer = None


def _open_mixer() -> core.AudioManager:
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    core.ConfigVariableString("audio-library-name").set_value("p3openal_audio")
    with stderr_silenced():
        return core.AudioManager.create_AudioManager()
