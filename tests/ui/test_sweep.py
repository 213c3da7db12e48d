"""Every registered scene × colour scheme × size, with the longest names and the largest text."""

import importlib
import pkgutil
from dataclasses import replace

import pytest

import oxs.screens
from oxs.screens.screen import Screen
from oxs.storage.store import Store
from oxs.ui.build import column, row, stack, text
from oxs.ui.content import Skin
from oxs.ui.controls import button
from oxs.ui.geometry import Viewport
from oxs.ui.layout import lay_out
from oxs.ui.theme import BARN, CLASSIC, SPOOKY, theme_for
from oxs.ui.typeset import Typesetter
from tests.driver import Driver, fonts
from tests.scenes import tours
from tests.ui.hearing import unheard
from tests.ui.shortcuts import clashes, unforeseen
from tests.ui.sweep import contrast_faults, geometry_faults, reach_faults

SCHEMES = ("default", "high_contrast", "spooky")
# The least room in each direction, an upright window, 16:10, the room of a 21:9 display, and the most pixels.
SIZES = ((1024, 768), (1280, 720), (720, 1280), (1280, 800), (3440, 1440), (3840, 2160))
LOOKS = [(scheme, size, 1.5) for scheme in SCHEMES for size in SIZES]
LOOKS += [("default", size, 1.0) for size in SIZES[:3]]

shown = {}


def faults_at(game):
    """Describes the top screen afresh for each look. The game itself is left as it was."""
    character = game.showing[0].character()
    for scheme, size, text_size in LOOKS:
        viewport, theme = Viewport(*size), theme_for(character, scheme)
        settings = replace(game.settings, colour_scheme=scheme, text_size=text_size)
        area = viewport.rect
        ctx = replace(game.context, settings=settings, theme=theme, width=area.width, height=area.height)
        tree, typesetter = game.top.view(ctx), Typesetter(fonts().measure, text_size, viewport.scale)
        elements = list(lay_out(tree, area, typesetter, {}).values())
        faults = list(geometry_faults(elements, viewport))
        if size == SIZES[1]:
            faults += contrast_faults(elements, theme, typesetter)
        if scheme == "default" and size in SIZES[:3]:
            faults += reach_faults(tree, viewport, typesetter)
        yield from ((fault, f"{scheme} {size} {text_size}") for fault in faults)


def walk(name, folder):
    store = Store(folder)
    store.save_settings(replace(store.settings, name_one="W" * 16, name_two="M" * 16))
    game = Driver.launch(folder)
    shown[name] = set()
    for scene in tours()[name](game):
        shown[name] |= set(map(type, game.showing))
        yield game, scene


@pytest.mark.parametrize("name", tours())
def test_every_scene_fits_reads_and_can_be_reached(name, tmp_path):
    faults = {}
    for game, scene in walk(name, tmp_path):
        for fault, look in faults_at(game):
            faults.setdefault(f"{scene}: {fault}", look)
        faults |= {f"{scene}: {each}": "one key, two actions" for each in clashes(game) + unforeseen(game)}
        faults |= {f"{scene}: {each!r}": "cannot be heard" for each in unheard(game)}
    assert not faults, "\n".join(f"{fault} ({look})" for fault, look in faults.items())


def test_every_screen_is_in_some_scene(tmp_path):
    for module in pkgutil.walk_packages(oxs.screens.__path__, "oxs.screens."):
        importlib.import_module(module.name)
    for name in tours().keys() - shown.keys():
        list(walk(name, tmp_path / name))

    def leaves(kind):
        ours = [each for each in kind.__subclasses__() if each.__module__.startswith("oxs.")]
        return {leaf for each in ours for leaf in leaves(each)} if ours else {kind}

    assert not leaves(Screen) - set().union(*shown.values())


@pytest.mark.parametrize("theme", [CLASSIC, BARN, SPOOKY, theme_for(CLASSIC, "high_contrast")])
def test_the_grid_and_the_focus_ring_stand_out(theme):
    assert theme.colour("grid").contrast(theme.colour("slab")) >= 3
    for ground in ("background", "halo", "surface", "raised", "tile", "slab"):
        assert theme.colour("focus").contrast(theme.colour(ground)) >= 3


def test_the_sweep_finds_faults():
    tree = column(
        row(
            button("Tiny", None, key="Tiny", width=60, height=20),
            text("Dim", ink="border"),
            text("Small", 12),
        ),
        stack(button("Under", None, key="Under"), button("Over", None, key="Over"), height=48),
        column(text("Too tall\nby far"), key="box", skin=Skin("surface"), height=20),
    )
    viewport, typesetter = Viewport(1280, 720), Typesetter(fonts().measure)
    elements = list(lay_out(tree, viewport.rect, typesetter, {}).values())
    faults = [*geometry_faults(elements, viewport), *contrast_faults(elements, CLASSIC, typesetter)]
    for expected in (
        "too small a target",
        "'Dim' has a contrast",
        "'Small' is too small",
        "overlap",
        "spills",
    ):
        assert any(expected in fault for fault in faults), expected
    apart = stack(
        button("Left", None, key="Left", anchor=(0, 0)), button("Hidden", None, key="Hidden", anchor=(0, 0))
    )
    assert list(reach_faults(apart, viewport, typesetter)) == ["the D-pad misses 'Hidden'"]
