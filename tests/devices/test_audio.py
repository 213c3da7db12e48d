"""OpenAL's own recorder gives what a speaker would have played."""

import sys

import numpy as np
import pytest
import soundfile

from oxs.assets import asset
from oxs.screens.effects import Quit, remember
from oxs.systems.audio import AudioSystem
from oxs.ui.effects import Sound
from tests.desktop.desktop import ROOT, Desktop

RATE = 44100


class Notebook:
    def __init__(self):
        self.played, self.is_open = [], False

    def play(self, name, volume):
        self.played.append((name, volume))
        self.is_open = True

    def close(self):
        self.is_open = False


@pytest.fixture
def speaker(game):
    speaker = Notebook()
    world = game.world
    world.add(AudioSystem(world.events, world.frame, world.clock, world.storage, speaker))
    return speaker


def test_volume_is_master_times_effects_times_the_sounds_own_gain(game, speaker):
    game.do(remember(master_volume=0.5, sfx_volume=0.4)).do((Sound("match_win"), Sound("cell_hover")))
    game.wait(0.02)  # the device is opened in the frame after
    assert speaker.played == [("match_win", pytest.approx(0.2)), ("cell_hover", pytest.approx(0.024))]


def test_the_device_is_let_go_when_all_is_quiet_and_at_the_end(game, speaker):
    game.do(Sound("click")).wait(0.02).wait(3)
    assert speaker.is_open
    game.wait(6)
    assert not speaker.is_open
    game.do(Sound("click")).wait(0.02).do(Quit())
    assert (len(speaker.played), speaker.is_open) == (2, False)


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with Desktop(tmp_path_factory.mktemp("audio")) as desktop:
        yield desktop


def win_a_game(desktop, folder, settings="", drivers="wave"):
    """Returns what the program printed."""
    (folder / "settings.toml").write_text(settings)
    (folder / "openal.conf").write_text(
        f"[general]\nfrequency={RATE}\nchannels=mono\nsample-type=float32\n[wave]\nfile={folder}/heard.wav\n"
    )
    with (folder / "printed").open("w") as printed:
        env = {"ALSOFT_DRIVERS": drivers, "ALSOFT_CONF": str(folder / "openal.conf")}
        command = (sys.executable, "-m", "tests.devices.engine_process", "sound", folder)
        assert desktop.start(*command, env=env, cwd=ROOT, stdout=printed, stderr=printed).wait(60) == 0
    return (folder / "printed").read_text()


def times_heard(name, recording):
    """Counts the places where the recording has the sound's very shape."""
    sound, _ = soundfile.read(asset(f"sounds/{name}.ogg"))
    recording = np.pad(recording, (0, len(sound)))
    size = 1 << len(recording).bit_length()
    match = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj())
    energy = np.cumsum(recording**2)
    energy = energy[len(sound) :] - energy[: -len(sound)]
    likeness = match[: len(energy)] / np.sqrt((energy + 1e-3) * np.sum(sound**2))
    places = np.flatnonzero(likeness > 0.8)
    return int(np.sum(np.diff(places, prepend=-RATE) > len(sound) / 4))


@pytest.mark.system
def test_a_recording_has_the_win_sound_once(desktop, tmp_path):
    assert win_a_game(desktop, tmp_path) == ""
    recording, _ = soundfile.read(tmp_path / "heard.wav")
    heard = {name: times_heard(name, recording) for name in ("round_win", "round_lose", "draw", "place")}
    assert heard.pop("place") >= 4  # the fifth lies under the win
    assert heard == {"round_win": 1, "round_lose": 0, "draw": 0}


@pytest.mark.system
def test_volume_zero_is_silence(desktop, tmp_path):
    win_a_game(desktop, tmp_path, "[audio]\nmaster_volume = 0\n")
    recording, _ = soundfile.read(tmp_path / "heard.wav")
    assert len(recording) > RATE
    assert not recording.any()


@pytest.mark.system
def test_with_no_sound_device_the_game_plays_and_prints_nothing(desktop, tmp_path):
    # ALSA with an empty configuration has no device, whatever the machine has, and complains of it.
    desktop.env["ALSA_CONFIG_PATH"] = "/dev/null"
    assert win_a_game(desktop, tmp_path, drivers="alsa") == ""
    assert (tmp_path / "stats.json").exists()
