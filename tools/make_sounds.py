"""Synthesises the sound effects and writes sounds/: mono Ogg Vorbis at 44.1 kHz, peaking at -3 dB.

They are one family: soft mallets on wood and glass, tuned to C major, with a little breath and room.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 44_100
PEAK = 10 ** (-3 / 20)
CLOCK = np.arange(3 * RATE) / RATE  # every voice is made this long, then cut to its effect's length

# Overtones as (multiple of the pitch, strength, how much faster it dies away).
WOOD = ((1, 1, 1), (2, 0.14, 2), (3.98, 0.16, 4), (9.2, 0.025, 9))
GLASS = ((1, 1, 1), (1.004, 0.3, 0.9), (2, 0.24, 1.6), (3, 0.07, 2.5), (5.04, 0.035, 5))
FELT = ((1, 1, 1), (2, 0.4, 1.2), (3, 0.22, 1.5), (4, 0.08, 2))
KNELL = ((0.5, 0.7, 0.7), (1, 1, 1), (1.19, 0.6, 1.2), (1.5, 0.25, 1.6), (2, 0.45, 2), (2.74, 0.2, 3))
Overtones = Sequence[tuple[float, float, float]]


def hertz(note: str) -> float:
    semitone = "C.D.EF.G.A.B".index(note[0]) + ("#" in note) + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def rise(seconds: float) -> np.ndarray:
    return np.sin(np.clip(CLOCK / seconds, 0, 1) * np.pi / 2) ** 2


def phase(pitch: np.ndarray) -> np.ndarray:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def later(seconds: float, voice: np.ndarray) -> np.ndarray:
    return np.pad(voice, (round(seconds * RATE), 0))[: len(CLOCK)]


def strike(note: str, ring: float, overtones: Overtones = WOOD, bend: float = 0) -> np.ndarray:
    """A struck note that falls to a third in `ring` seconds. It starts `bend` octaves off pitch."""
    turn = phase(hertz(note) * 2 ** (bend * np.exp(-CLOCK / (ring * 0.6))))
    partials = (level * np.sin(turn * k) * np.exp(-CLOCK * haste / ring) for k, level, haste in overtones)
    return sum(partials) * rise(0.003)


def phrase(notes: str, gap: float, ring: float, overtones: Overtones = GLASS) -> np.ndarray:
    return sum(later(gap * beat, strike(note, ring, overtones)) for beat, note in enumerate(notes.split()))


def noise(low: float, high: float) -> np.ndarray:
    white = np.random.default_rng(round(low)).standard_normal(len(CLOCK))
    band = signal.sosfilt(signal.butter(3, (low, high), "bandpass", fs=RATE, output="sos"), white)
    return band / band.std() / 3


def knock(low: float, high: float) -> np.ndarray:
    return noise(low, high) * rise(0.001) * np.exp(-CLOCK / 0.005)


def breath(low: float, high: float, seconds: float) -> np.ndarray:
    return noise(low, high) * np.sin(np.clip(CLOCK / seconds, 0, 1) * np.pi) ** 2


def voice(pitches: dict[float, float], vowels: dict[float, float], waver: float = 0) -> np.ndarray:
    """A hummed glide. Both dicts map seconds to hertz: the pitch, and the resonance that shapes it."""
    pitch, vowel = (np.interp(CLOCK, list(stops), list(stops.values())) for stops in (pitches, vowels))
    turn = phase(pitch * (1 + waver * np.sin(2 * np.pi * 5.6 * CLOCK)))
    return sum(np.sin(k * turn) / k / (1 + ((k * pitch - vowel) / 220) ** 2) for k in range(1, 12))


def in_room(dry: np.ndarray, seconds: float = 0.12, wet: float = 0.22) -> np.ndarray:
    echoes = later(0.012, noise(200, 4500) * np.exp(-CLOCK / seconds))
    return dry + wet * signal.fftconvolve(dry, echoes / np.linalg.norm(echoes))[: len(CLOCK)]


def haunting() -> np.ndarray:
    wail = voice({0: 330, 0.45: 622, 0.8: 587, 1.7: 294}, {0: 350, 0.5: 700, 1.7: 300}, waver=0.022)
    echo = voice({0: 233, 0.5: 440, 0.85: 415, 1.7: 208}, {0: 300, 0.5: 500, 1.7: 250}, waver=0.016)
    ghosts = (wail + 0.6 * later(0.08, echo)) * rise(0.4) * np.exp(-((CLOCK / 1.2) ** 3))
    music_box = later(0.25, phrase("D#6 D6 A5 F#5", 0.24, 0.2))
    parts = 0.55 * strike("D3", 0.7, KNELL) + 0.55 * ghosts + 0.14 * music_box + 0.1 * breath(300, 900, 1.8)
    return in_room(parts, 0.35, 0.5)


def effects() -> dict[str, tuple[float, np.ndarray]]:
    """Each effect's length in seconds, and its sound."""
    chord = phrase("C4 G4 E5 G5 C6", 0.012, 0.36)
    fanfare = phrase("G4 C5 E5 G5", 0.1, 0.13) + later(0.46, phrase("E5 G5", 0.1, 0.1))
    sparkle = later(0.8, phrase("E6 G6 C7", 0.07, 0.14))
    closing = later(0.5, phrase("C3 G3 C4", 0.015, 0.24, FELT))
    thud = strike("C4", 0.025, bend=0.5)
    moo = voice({0: 150, 0.07: 196, 0.16: 185, 0.3: 140}, {0: 220, 0.09: 720, 0.3: 330}) * rise(0.04)
    return {
        "place": (0.15, strike("G3", 0.034, bend=0.45) + 0.5 * strike("G4", 0.022) + 0.3 * knock(900, 2600)),
        "invalid": (0.1, strike("C3", 0.07, FELT) + 0.8 * strike("D#3", 0.07, FELT)),
        "cell_hover": (0.05, strike("G5", 0.006) + 0.15 * knock(1500, 3500)),
        "round_win": (0.8, in_room(phrase("C5 E5 G5 C6", 0.085, 0.17) + 0.5 * strike("C4", 0.2))),
        "round_lose": (0.6, in_room(phrase("G4 E4 C4", 0.12, 0.14, WOOD))),
        "draw": (0.4, in_room(phrase("D4 D4", 0.13, 0.1, WOOD) + 0.6 * phrase("A4 A4", 0.13, 0.09))),
        "match_win": (1.5, in_room(fanfare + 0.6 * later(0.66, chord) + 0.2 * sparkle, 0.2)),
        "match_lose": (1.0, in_room(phrase("A4 G4 E4", 0.17, 0.2, WOOD) + 0.5 * closing, 0.2)),
        "click": (0.08, strike("E5", 0.013, bend=0.2) + 0.25 * knock(1500, 4000)),
        "button_hover": (0.06, breath(700, 1800, 0.06) + 0.25 * strike("C5", 0.02) * rise(0.02)),
        "menu": (0.15, breath(450, 1400, 0.14) + strike("G4", 0.06, WOOD, bend=-0.6) * rise(0.06)),
        "tick": (0.1, strike("A5", 0.011) + 0.6 * strike("D5", 0.016) + 0.35 * knock(1800, 4200)),
        "error": (0.2, phrase("A#4 E4", 0.08, 0.045, FELT)),
        "spooky_win": (2.2, haunting()),
        "digit": (0.08, strike("C5", 0.016, bend=0.12) + 0.2 * knock(1000, 3000)),
        "bull": (
            0.35,
            in_room(0.6 * thud + later(0.02, phrase("G5 C6", 0.05, 0.08))),
        ),
        "cow": (0.3, moo * np.exp(-((CLOCK / 0.24) ** 4)) + 0.25 * strike("G4", 0.014, bend=-0.5)),
        "muck": (0.2, strike("D3", 0.04, FELT, bend=1.2) + 0.4 * later(0.07, strike("A3", 0.028, bend=-0.9))),
    }


def write(path: Path, seconds: float, sound: np.ndarray) -> None:
    count = round(seconds * RATE)
    sound = signal.sosfilt(signal.butter(2, 45, "highpass", fs=RATE, output="sos"), sound[:count])
    sound *= rise(0.002)[:count] * later(0.004, rise(seconds * 0.3))[:count][::-1]
    heard = sound
    for _ in range(4):  # the codec moves the peak a little, and each pass corrects for it
        sound *= PEAK / np.abs(heard).max()
        soundfile.write(path, sound, RATE, subtype="VORBIS", compression_level=0.1)
        heard, _ = soundfile.read(path)


def main() -> None:
    for name, (seconds, sound) in effects().items():
        write(SOUNDS / f"{name}.ogg", seconds, sound)


if __name__ == "__main__":
    main()
