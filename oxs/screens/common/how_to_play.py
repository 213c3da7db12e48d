"""The rules in brief, and the action map for each device."""

from dataclasses import dataclass
from itertools import groupby

from oxs.screens.common.hints import first_key, key_cap, key_name, pad_glyph, pad_name
from oxs.screens.common.page import page, side_by_side
from oxs.screens.screen import Context, Screen
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import row, section, text
from oxs.ui.widget import Role, Widget

_MOST_KEYS_SHOWN = 2


@dataclass(frozen=True)
class HowToPlay(Screen):
    def view(self, ctx: Context) -> Widget:
        rules = _(
            "Take turns to put your piece on an empty cell. The first to line up three, four or five across, "
            "down or diagonally wins the round. A full board with no line is a draw, and there is no undo. "
            "With the mouse, click a cell."
        )
        listed = (action for action in Action if action.value.help)
        groups = [list(alike) for _help, alike in groupby(listed, lambda action: action.value.help)]
        keys = (_keys_line(ctx, each) for each in groups if each[0].value.keys)
        buttons = (_button_line(ctx, each[0]) for each in groups if each[0].value.button)
        return page(
            ctx,
            _("How to play"),
            "help",
            section(_("Noughts and crosses"), "book", text(rules, 18, "muted")),
            side_by_side(
                ctx,
                section(_("Keyboard"), "keyboard", *keys, gap=4, grow=1),
                section(_("Gamepad"), "gamepad", *buttons, gap=4, grow=1),
            ),
        )


def _keys_line(ctx: Context, actions: list[Action]) -> Widget:
    action, width = actions[0], 152 * ctx.settings.text_size
    if len(actions) > 1:
        return _line(row(key_cap(first_key(*actions)), min_width=width), _("Arrow keys"), action)
    names = [key_name(key) for key in action.value.keys[:_MOST_KEYS_SHOWN]]
    return _line(row(*map(key_cap, names), gap=4, min_width=width), ", ".join(names), action)


def _button_line(ctx: Context, action: Action) -> Widget:
    return _line(
        row(pad_glyph(ctx, action), min_width=88 * ctx.settings.text_size), pad_name(ctx, action), action
    )


def _line(glyphs: Widget, name: str, action: Action) -> Widget:
    meaning = _(action.value.help)
    label = _("{control}: {meaning}", control=name, meaning=meaning)
    return row(glyphs, text(meaning, grow=1), role=Role.ITEM, label=label, gap=8, min_height=28)
