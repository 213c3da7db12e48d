"""The rules in brief, and the action map for each device."""

from collections.abc import Iterable
from typing import TypeAlias

from oxs.screens.common.hints import ARROWS, first_key, key_cap, key_name, pad_glyphs
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.page import page, side_by_side
from oxs.screens.screen import Context, Screen
from oxs.text import N_, _
from oxs.ui.actions import LEAPS, MOVE, Action
from oxs.ui.build import column, row, section, text
from oxs.ui.widget import Props, Role, Widget

_Lines: TypeAlias = dict[tuple[Action, ...], str]

# The actions that share a line, or mean more on one device. Any other has a line with its own `help`.
_ON_KEYS: _Lines = {
    # Translators: a verb: to move the focus with the arrows. It is not a move of a game.
    MOVE: N_("Move"),
    tuple(LEAPS): N_("Cross a large board in leaps"),
    (Action.PAUSE, Action.BACK): N_("Pause or go back"),
}
_ON_A_PAD: _Lines = {
    MOVE: N_("Move; so does the left stick"),
    (Action.CONFIRM,): N_("Place, select, or type in a field"),
    (Action.PREVIOUS_CONTROL, Action.NEXT_CONTROL): N_("Previous and next control"),
}


class HowToPlay(Screen):
    def view(self, ctx: Context) -> Widget:
        rules = _(
            "Take turns to put your piece on an empty cell. The first to line up three, four or five across, "
            "down or diagonally wins the round. A full board with no line is a draw, and there is no undo. "
            "With the mouse, click a cell."
        )
        keymap = ctx.settings.keymap
        on_keys, on_a_pad = dict(_ON_KEYS), dict(_ON_A_PAD)
        if keymap.keys(Action.PAUSE) != keymap.keys(Action.BACK):
            del on_keys[Action.PAUSE, Action.BACK]
        if any(keymap.button(action) not in ARROWS for action in MOVE):
            on_a_pad[MOVE] = _ON_KEYS[MOVE]
        keys = (*(_keys_line(ctx, *line) for line in _lines(on_keys).items()), _digits_line(ctx))
        buttons = (_buttons_line(ctx, *line) for line in _lines(on_a_pad).items())
        spread: Props = {"gap": 16 if ctx.upright else 6, "grow": 1, "even": True}
        return page(
            ctx,
            _("How to play"),
            "help",
            section(_("Noughts and crosses"), "book", text(rules, 18, "muted"), key="rules"),
            side_by_side(
                ctx,
                section(_("Keyboard"), "keyboard", column(*keys, **spread), key="keyboard", grow=1),
                section(_("Gamepad"), "gamepad", column(*buttons, **spread), key="gamepad", grow=1),
            ),
            *(
                section(_(listing.title), "book", text(_(listing.rules), 18, "muted"), key=f"{key} rules")
                for key, listing in LISTINGS.items()
                if listing.rules
            ),
        )


def _lines(special: _Lines) -> _Lines:
    listed = [action for action in Action if action.value.help]
    groups = (next((group for group in special if action in group), (action,)) for action in listed)
    return {group: _(special.get(group, group[0].value.help)) for group in groups}


def _keys_line(ctx: Context, actions: tuple[Action, ...], meaning: str) -> Widget | None:
    names = list(dict.fromkeys(filter(None, (first_key(ctx, action) for action in actions))))
    if not names:
        return None
    control, spoken, keys = " ".join(names), meaning, ctx.settings.keymap.keys
    if len(names) > 1:
        unchanged = all(keys(action)[:1] == action.value.keys for action in actions)
        if unchanged:
            control = _("Arrow keys") if actions == MOVE else _("Shift and an arrow key")
        names = [first_key(ctx, *actions)]
    elif other := next((key_name(key) for key in keys(actions[0])[1:] if "+" not in key), None):
        # Translators: "Fullscreen; so does F", where a second key does the same.
        names, spoken = [*names, other], _("{meaning}; so does {key}", meaning=meaning, key=other)
    return _line(map(key_cap, names), _keys_width(ctx), meaning, control, spoken)


def _keys_width(ctx: Context) -> float:
    """Select has two keys with long names, and the meanings line up beyond them."""
    caps = (key_cap(key_name(key)) for key in ctx.settings.keymap.keys(Action.CONFIRM)[:2])
    return max(136 * ctx.settings.text_size, ctx.width_of(row(*caps, gap=4)))


def _digits_line(ctx: Context) -> Widget:
    meaning = _("Place on 3×3, as they lie on the number pad")
    return _line([key_cap("1–9")], _keys_width(ctx), meaning, _("Digits"), meaning)


def _buttons_line(ctx: Context, actions: tuple[Action, ...], meaning: str) -> Widget | None:
    glyphs = pad_glyphs(ctx, *actions)
    width = (136 if ctx.upright else 88) * ctx.settings.text_size
    return _line(glyphs.values(), width, meaning, " ".join(glyphs), meaning) if glyphs else None


def _line(glyphs: Iterable[Widget], width: float, meaning: str, control: str, spoken: str) -> Widget:
    label = _("{control}: {meaning}", control=control, meaning=spoken)
    caps = row(*glyphs, gap=4, min_width=width)
    return row(caps, text(meaning, grow=1), role=Role.ITEM, label=label, gap=8, min_height=28)
