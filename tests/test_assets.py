"""The shipped files have the formats that the game expects, and keep within their budgets."""

import io
import re
import struct
from pathlib import Path

import numpy as np
import pytest
import soundfile
from panda3d.core import DynamicTextFont, Filename
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
KB, MB = 1000, 1000_000
SOUND_MILLISECONDS = {
    "place": 150,
    "invalid": 100,
    "cell_hover": 50,
    "round_win": 800,
    "round_lose": 600,
    "draw": 400,
    "match_win": 1500,
    "match_lose": 1000,
    "click": 80,
    "button_hover": 60,
    "menu": 150,
    "tick": 100,
    "error": 200,
    "spooky_win": 2200,
    "digit": 80,
    "bull": 350,
    "cow": 300,
    "muck": 200,
}


@pytest.mark.parametrize(
    ("folders", "budget"),
    [
        ("sounds", 2 * MB),
        ("fonts", 500 * KB),
        ("icons models", 5 * MB),
        ("web", 40 * KB),
        ("fonts icons models shaders sounds web", 10 * MB),
    ],
)
def test_budgets(folders, budget):
    files = [path for folder in folders.split() for path in (ROOT / folder).rglob("*")]
    assert 0 < sum(path.stat().st_size for path in files) < budget


@pytest.mark.parametrize(("name", "milliseconds"), SOUND_MILLISECONDS.items())
def test_sounds_are_short_normalised_and_free_of_clicks(name, milliseconds):
    with soundfile.SoundFile(ROOT / "sounds" / f"{name}.ogg") as sound:
        assert (sound.format, sound.subtype, sound.samplerate, sound.channels) == ("OGG", "VORBIS", 44100, 1)
        samples = sound.read()
    assert len(samples) / 44.1 == pytest.approx(milliseconds, abs=1)
    assert 20 * np.log10(np.abs(samples).max()) == pytest.approx(-3, abs=0.3)
    assert max(abs(samples[0]), abs(samples[-1]), abs(samples.mean())) < 0.01


@pytest.mark.parametrize("weight", ["Regular", "SemiBold", "Bold"])
def test_fonts_cover_names_and_signs_and_have_tabular_digits(weight):
    path = ROOT / "fonts" / f"Inter-{weight}.otf"
    font = DynamicTextFont(Filename.from_os_specific(str(path)))
    wanted = "ZoëŁukaszŐğȘßNguyễnĐứcΑθηνάПриветЇґ’“”×½–—…·•←↑→↓✓±−≤≥"
    assert [letter for letter in wanted if font.get_glyph(ord(letter)) == font.get_glyph(ord("日"))] == []
    assert len({font.get_glyph(0xE000 + digit).advance for digit in range(10)}) == 1
    assert len({font.get_glyph(0xE000 + digit).this for digit in range(10)}) == 10
    assert b"GPOS" in path.read_bytes()[:256]


def test_the_font_keeps_its_licence():
    assert "SIL OPEN FONT LICENSE" in (ROOT / "fonts" / "OFL.txt").read_text()


def test_each_line_icon_has_its_own_drawing_within_its_cell():
    names = (ROOT / "icons" / "line-icons.txt").read_text().split()
    with Image.open(ROOT / "icons" / "line-icons.png") as atlas:
        assert (atlas.mode, atlas.width) == ("L", 8 * 64)
        cells = np.array(atlas).reshape(-1, 64, 8, 64).swapaxes(1, 2).reshape(-1, 64, 64)
    inked = [cell > 127 for cell in cells if cell.any()]
    assert len({ink.tobytes() for ink in inked}) == len(inked) == len(set(names))
    assert all(ink.sum() == ink[8:56, 8:56].sum() > 0 for ink in inked)
    assert (cells[names.index("minus")][:, 32] > 127).sum() == 4  # a stroke of 2 units


def test_the_program_icon_comes_in_every_size():
    for size in (16, 32, 48, 128, 256, 512):
        with Image.open(ROOT / "icons" / f"oxs-{size}.png") as icon:
            assert (icon.mode, icon.size) == ("RGBA", (size, size))
    with Image.open(ROOT / "icons" / "oxs.ico") as icon:
        assert {width for width, _ in icon.info["sizes"]} == {16, 32, 48, 128, 256}


@pytest.mark.parametrize("name", ["pointer", "blocked", "text"])
def test_cursors_have_their_hot_spot_on_the_drawing(name):
    data = (ROOT / "icons" / f"{name}.cur").read_bytes()
    kind, count, x, y, length, start = struct.unpack_from("<2x2H4x2H2I", data)
    assert (kind, count, start + length) == (2, 1, len(data))
    picture = Image.open(io.BytesIO(data[start:]))
    assert (picture.format, picture.size) == ("PNG", (32, 32))
    assert picture.getpixel((x, y))[3] == 255


def test_the_web_page_refers_to_nothing_outside_itself():
    page = (ROOT / "web" / "spooky.html").read_text(encoding="utf-8")
    references = re.findall(r'(?:href="|src="|url\(|@import )(.{5})', page)
    assert references
    assert all(reference.startswith(("#", "data:")) for reference in references)
