"""Shapes and measures text. It needs no window."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from panda3d import core

from oxs.assets import asset
from oxs.render.direction import runs_of
from oxs.render.system_fonts import fonts_that_may_hold
from oxs.ui.content import SMALLEST_TEXT, Weight
from oxs.ui.typeset import Measure, Runs

_LONGEST_STAND_IN = 9
# All but the largest glyphs are made at twice their size, so that they stay sharp between pixels.
_OVERSAMPLED_UP_TO = 72


class Letter(NamedTuple):
    """A quad in pixels from the start of the baseline, and its place on a page of glyphs."""

    page: core.Texture
    box: tuple[float, float, float, float]
    spots: tuple[float, float, float, float]


class Run(NamedTuple):
    letters: tuple[Letter, ...]
    # The engine recycles the glyphs that no geometry refers to.
    glyph_owners: tuple[core.PandaNode, ...]


class Fonts:
    def __init__(self) -> None:
        core.load_prc_file_data("", "text-use-harfbuzz 1\ntext-kerning 1\ntext-encoding utf8")
        self._faces: dict[Path, core.DynamicTextFont] = {}
        self._inter = {weight: asset(f"fonts/Inter-{weight.value}.otf") for weight in Weight}
        self._stand_bys: list[Path] = []
        self._sized = lru_cache(maxsize=32)(self._make_sized)
        self._home_of = lru_cache(maxsize=2048)(self._find_home)
        # A screenful or two: scores and clocks fill any larger cache with text that never comes back.
        self.run = lru_cache(maxsize=256)(self._shape)
        self.measure: Measure = lru_cache(maxsize=1024)(self._measure)
        self.runs: Runs = runs_of

    def can_draw(self, character: str) -> bool:
        return not _shows(character) or self._home_of(character, Weight.REGULAR) is not None

    def _measure(self, text: str, weight: Weight) -> float:
        """Advances are not hinted, so one size tells the width at all. New sentences are mostly old words."""
        if " " in text and text != " ":
            words = text.split(" ")
            return sum(self.measure(word, weight) for word in words) + self.measure(" ", weight) * (
                len(words) - 1
            )
        return sum(node.get_width() for node in self._nodes(text, SMALLEST_TEXT, weight))

    def _shape(self, text: str, pixels: int, weight: Weight) -> Run:
        letters: list[Letter] = []
        glyph_owners = []
        nodes = list(self._nodes(text, pixels, weight))
        # Asking for a width sets the text a second time, so the last is not asked.
        pens = accumulate((node.get_width() * pixels for node in nodes[:-1]), initial=0.0)
        for node, pen in zip(nodes, pens, strict=False):
            glyph_owners.append(node.generate())
            letters += _letters(glyph_owners[-1], pen, pixels)
        return Run(tuple(letters), tuple(glyph_owners))

    def _nodes(self, text: str, pixels: int, weight: Weight) -> Iterator[core.TextNode]:
        """From the left, one for each stretch of the text that runs one way and that one font can draw."""
        for start, end, right_to_left in runs_of(text):
            stretches = self._stretches(text[start:end], weight)
            for home, words in reversed(stretches) if right_to_left else stretches:
                node = core.TextNode("run")
                node.set_font(self._sized(home or self._inter[weight], max(1, pixels)))
                node.set_preserve_trailing_whitespace(True)
                backwards = right_to_left and home is not None
                node.set_direction(core.TextProperties.D_rtl if backwards else core.TextProperties.D_ltr)
                node.set_wtext(words if home else "".join(map(_stand_in, words)))
                yield node

    def _stretches(self, text: str, weight: Weight) -> list[tuple[Path | None, str]]:
        # Controls are markup to the engine, and a lone surrogate aborts the process.
        printable = (c for c in text if unicodedata.category(c) not in ("Cc", "Cs"))
        homed = [(home, c) for c in printable if (home := self._home_of(c, weight)) or _shows(c)]
        return [(home, "".join(c for _, c in members)) for home, members in groupby(homed, itemgetter(0))]

    def _find_home(self, character: str, weight: Weight) -> Path | None:
        for path in (self._inter[weight], *self._stand_bys):
            if self._holds(path, character):
                return path
        found = next((p for p in fonts_that_may_hold(character) if self._holds(p, character)), None)
        self._stand_bys += [found] if found else []
        return found

    def _holds(self, path: Path, character: str) -> bool:
        if path not in self._faces:
            self._faces[path] = core.DynamicTextFont(core.Filename.from_os_specific(str(path)))
        if not self._faces[path].is_valid():
            return False
        if character == " " or (character.isascii() and path in self._inter.values()):
            return True  # asking would draw the glyph, which slows the launch
        probe = core.TextNode("probe")
        probe.set_font(self._faces[path])
        return probe.has_exact_character(character)  # type: ignore[arg-type]

    def _make_sized(self, path: Path, pixels: int) -> core.DynamicTextFont:
        self._holds(path, " ")
        font = core.DynamicTextFont(self._faces[path])
        per_unit = pixels * 2 if pixels <= _OVERSAMPLED_UP_TO else pixels
        font.set_pixels_per_unit(per_unit)
        font.set_scale_factor(1)
        page = 256 if per_unit <= 36 else 512 if per_unit <= 96 else 1024
        font.set_page_size(page, page)
        font.set_minfilter(core.SamplerState.FT_linear)
        return font


def _shows(character: str) -> bool:
    """Joiners and variation selectors need no stand-in."""
    return unicodedata.category(character) not in ("Cc", "Cs", "Cf", "Mn")


def _stand_in(character: str) -> str:
    """For one that no font has, as in a friend's name. No two are alike."""
    name = unicodedata.name(character, "").lower()
    return f"[{name}]" if 0 < len(name) <= _LONGEST_STAND_IN else f"[{ord(character):X}]"


def _letters(generated: core.PandaNode, pen: float, pixels: int) -> list[Letter]:
    letters = []
    for path in core.NodePath(generated).find_all_matches("**/+GeomNode"):
        node = path.node()
        assert isinstance(node, core.GeomNode)
        for geom, state in zip(node.get_geoms(), node.get_geom_states(), strict=True):
            pages = state.get_attrib(core.TextureAttrib)
            assert isinstance(pages, core.TextureAttrib)
            page = pages.get_texture()
            page.wrap_u = page.wrap_v = core.SamplerState.WM_clamp  # its border would show as a hairline
            numbers = memoryview(geom.get_vertex_data().get_array(0).get_handle().get_data()).cast("f")
            starts: Iterable[int] = range(0, len(numbers), 20)  # four vertices of x, y, z, u and v
            if node.get_num_geoms() > 1:  # there is one for each page, and they share their vertices
                used = (vertex for each in geom.get_primitives() for vertex in each.get_vertex_list())
                starts = sorted({vertex // 4 * 20 for vertex in used})
            for start in starts:
                xs, _, zs, us, vs = (numbers[start + column : start + 20 : 5] for column in range(5))
                box = (pen + min(xs) * pixels, -max(zs) * pixels, pen + max(xs) * pixels, -min(zs) * pixels)
                letters.append(Letter(page, box, (min(us), max(vs), max(us), min(vs))))
    return letters
