"""The frames that every screen stands on give way to long words, large text and a narrow window."""

from dataclasses import replace
from random import Random

import pytest

from oxs.screens.common.page import dialog, page
from oxs.ui.build import text
from oxs.ui.controls import button
from oxs.ui.geometry import Viewport
from oxs.ui.input import Device
from oxs.ui.layout import lay_out
from oxs.ui.typeset import Typesetter
from oxs.ui.widget import Role
from tests.driver import fonts
from tests.ui.sweep import geometry_faults

LABELS = ("Weiter", "Statistik löschen", "Recommencer la partie", "Abandonar el campeonato", "Verlauf")


def laid_out(game, view, size, text_size):
    viewport, settings = Viewport(*size), replace(game.settings, text_size=text_size)
    ctx = replace(game.context, settings=settings, width=size[0], height=size[1], device=Device.KEYBOARD)
    elements = lay_out(view(ctx), viewport.rect, Typesetter(fonts().measure, text_size), {})
    assert list(geometry_faults(elements.values(), viewport)) == []
    return elements


def footer_of(game, labels, size, text_size):
    buttons = tuple(button(label, None, "check", key=label) for label in labels)
    elements = laid_out(game, lambda ctx: page(ctx, "Title", "gear", buttons=buttons), size, text_size)
    return [each for each in elements.values() if each.widget.role is Role.BUTTON or each.key == "hints"]


@pytest.mark.parametrize("size", [(720, 1280), (1024, 768)])
@pytest.mark.parametrize("text_size", [1, 1.5])
def test_no_word_of_a_footer_is_shrunk_or_wrapped(game, size, text_size):
    chance = Random(1)
    for count in (0, 1, 2, 3, 4) * 4:
        for element in footer_of(game, chance.sample(LABELS, count), size, text_size):
            for part in filter(lambda part: part.setting, element.parts):
                assert (part.setting.size, len(part.setting.lines)) == (part.content.size * text_size, 1)


def test_a_footer_takes_a_second_row_only_when_it_must(game):
    def rows(size):
        return {each.rect.centre[1] for each in footer_of(game, LABELS[:3], size, 1.5)}

    assert (len(rows((1280, 720))), len(rows((720, 1280)))) == (1, 2)


@pytest.mark.parametrize(("size", "width"), [((1280, 720), 800), ((720, 1280), 688)])
def test_a_dialog_is_as_wide_as_it_asks_unless_the_window_is_not(game, size, width):
    elements = laid_out(game, lambda ctx: dialog("Title", text("Short"), width=800), size, 1)
    assert elements["dialog card"].rect.width == width
