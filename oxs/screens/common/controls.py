"""Controls: every action, with its keys and its button. It keeps and discards changes as Settings does."""

from oxs.screens.common.action_names import GROUPS, action_name
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.hints import button_glyph
from oxs.screens.common.keep_changes import KeepChanges
from oxs.screens.common.page import page
from oxs.screens.common.rebinding import Listen, Slot, slots_of, try_out
from oxs.screens.common.widgets import equal_row
from oxs.screens.effects import Push, remember
from oxs.screens.screen import Back, Context, Screen
from oxs.text import _, pgettext
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, caption, column, icon, panel, row, spacer, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import TARGET, Look, button, choice
from oxs.ui.effects import Notify
from oxs.ui.input import Device
from oxs.ui.keymap import DEFAULT_KEYMAP, ESCAPE
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Role, Widget

_SLOT_WIDTH = 184


class ControlsScreen(Screen):
    theme: Theme = CLASSIC
    group: int = 0

    def character(self) -> Theme:
        return self.theme

    def view(self, ctx: Context) -> Widget:
        titles = {index: _(title) for index, title in enumerate(GROUPS)}
        groups = choice(
            _("Controls"), titles, self.group, lambda index: self.change(group=index), key="group"
        )
        captions = (
            caption(words, CENTRE, role=Role.NONE) for words in (_("Key"), _("Other key"), _("Gamepad"))
        )
        lines = (_action_line(ctx, action) for action in list(GROUPS.values())[self.group])
        table = panel(_line(ctx, spacer(), *captions), *lines, label=titles[self.group], key="actions")
        return page(
            ctx,
            _("Controls"),
            "keyboard",
            table,
            lead=groups.children[-1],
            buttons=(_reset_button(ctx), button(_("Apply"), _apply(ctx), "check", Look.PRIMARY, key="apply")),
            subtitle=_("Changes show at once. Apply keeps them."),
        )

    def on_escape(self, ctx: Context) -> Effects:
        stored = ctx.saved_settings.keymap
        if ctx.settings.keymap == stored:
            return Back()
        return Push(KeepChanges((_apply(ctx), Back()), (try_out(ctx, stored), Back())))


def _apply(ctx: Context) -> Effects:
    """Whatever else is on trial in Settings stays so."""
    return remember(keymap=ctx.settings.keymap), Notify(_("Controls applied."))


def _reset_button(ctx: Context) -> Widget:
    # Translators: a verb: to put every key and button back to its default.
    reset = _("Reset")
    detail = _("Every key and button goes back to its default.")
    asking = Push(Confirm(_("Reset the controls?"), detail, reset, try_out(ctx, DEFAULT_KEYMAP)))
    reason = "" if ctx.settings.keymap.changes else _("The controls are at their defaults.")
    return button(reset, asking, "refresh", key="reset", disabled=reason)


def _line(ctx: Context, name: Widget, *slots: Widget) -> Widget:
    if ctx.upright:
        return column(name, equal_row(*slots, gap=8), gap=4)
    return row(but(name, grow=1), *(but(each, width=_SLOT_WIDTH) for each in slots), gap=8)


def _action_line(ctx: Context, action: Action) -> Widget:
    name = text(action_name(action), 18, role=Role.NONE)
    return _line(ctx, name, *(_slot_button(ctx, slot) for slot in slots_of(action)))


def _slot_button(ctx: Context, slot: Slot) -> Widget:
    """One that differs from its default is outlined."""
    names, shown = slot.names(ctx.settings.keymap), slot.words(ctx)
    changed = names != slot.names(DEFAULT_KEYMAP)
    if not names:
        face = icon("plus", "muted", 16)
    elif slot.device is Device.GAMEPAD:
        face = button_glyph(ctx, names[0])
    else:
        face = text(shown, weight=Weight.SEMIBOLD, at=CENTRE, fit=True)
    fixed = slot.action is Action.BACK and ESCAPE in names
    return row(
        face,
        key=slot.key,
        role=Role.BUTTON,
        label=_("{name}: {value}", name=slot.title, value=shown or pgettext("key or button", "none")),
        on_press=Push(Listen(slot)),
        disabled=_("{key} always goes back.", key=shown) if fixed else "",
        skin=Skin("raised" if names else "well", "accent" if changed else "border", 10),
        pad=(8, 2),
        justify=CENTRE,
        min_height=TARGET,
    )
