"""Giving an action another key or button: listening for it, and settling any clash."""

from dataclasses import replace
from functools import partial

from oxs.components.ui import Listening
from oxs.records import Record
from oxs.screens.common.action_names import action_name
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.hints import button_name, key_name
from oxs.screens.common.page import answers, dialog
from oxs.screens.common.widgets import emblem, explanation
from oxs.screens.effects import After, Decide, IgnoreSecondPress, Preview, Push
from oxs.screens.screen import Back, Context, Overlay
from oxs.text import _, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, row
from oxs.ui.controls import button
from oxs.ui.effects import Notify, Say, Shake, Sound
from oxs.ui.input import Device, Key
from oxs.ui.keymap import BUTTONS, ESCAPE, Keymap, can_bind, chord_of
from oxs.ui.widget import Effects, Widget

# Every button of a pad may be the one that is wanted, so none is left to cancel with.
PAD_PATIENCE = 10
# A screen reader's commands begin with one of these.
_PASSED_OVER = ("insert", "caps_lock")


class Slot(Record):
    """An action's first key, its `other` keys, or its button."""

    action: Action
    device: Device
    other: bool = False

    @property
    def key(self) -> str:
        return f"{self.action.name} {self.device.name}{' other' * self.other}"

    @property
    def title(self) -> str:
        action = action_name(self.action)
        if self.device is Device.GAMEPAD:
            return _("{action}, gamepad", action=action)
        return _("{action}, other key", action=action) if self.other else _("{action}, key", action=action)

    def names(self, keymap: Keymap) -> tuple[str, ...]:
        bound = keymap.bound(self.action, self.device)
        return bound[1:] if self.other else bound[:1]

    def words(self, ctx: Context) -> str:
        return ", ".join(self.name_of(ctx, each) for each in self.names(ctx.settings.keymap))

    def name_of(self, ctx: Context, name: str) -> str:
        return button_name(ctx, name) if self.device is Device.GAMEPAD else key_name(name)


def slots_of(action: Action) -> tuple[Slot, ...]:
    return Slot(action, Device.KEYBOARD), Slot(action, Device.KEYBOARD, True), Slot(action, Device.GAMEPAD)


def try_out(ctx: Context, keymap: Keymap) -> Effects:
    return Preview(replace(ctx.settings, keymap=keymap))


class Listen(Overlay):
    """It takes every press of the slot's device. Any other device works its buttons as usual."""

    slot: Slot

    def on_open(self, ctx: Context) -> Effects:
        return IgnoreSecondPress(), After(PAD_PATIENCE, Back()) if self._on_pad else None

    def view(self, ctx: Context) -> Widget:
        slot = self.slot
        picture = emblem("gamepad" if self._on_pad else "keyboard", "accent", 72, 40)
        ear = Listening(slot.device, partial(self._hear, ctx))
        cancel = button(_("Cancel"), Back(), key="cancel", autofocus=True)
        remove = button(_("Remove"), Back(Decide(self._remove)), key="remove")
        removable = self._can_remove(ctx)
        again = _("To remove {key}, press it again.", key=slot.words(ctx)) if removable else ""
        return dialog(
            action_name(slot.action),
            row(picture, key="listening", components=(ear,), justify=CENTRE),
            explanation(f"{self._request()}\n{again}".strip()),
            answers(cancel, remove) if removable else answers(cancel),
            width=560,
        )

    @property
    def _on_pad(self) -> bool:
        return self.slot.device is Device.GAMEPAD

    def _request(self) -> str:
        if not self._on_pad:
            return _("Press the new key, or {escape} to cancel.", escape=key_name(ESCAPE))
        return ngettext(
            "Press the new button, or wait {count} second to cancel.",
            "Press the new button, or wait {count} seconds to cancel.",
            PAD_PATIENCE,
        )

    def _hear(self, ctx: Context, key: Key) -> Effects:
        name = chord_of(key)
        if key.repeat or key.name in _PASSED_OVER:
            return None
        if key.name == ESCAPE:
            return Back()
        if not (name in BUTTONS if self._on_pad else can_bind(name)):
            digits = _("Digits are kept for typing and placing. Press another key.")
            other = _("That key cannot be used. Press another.")
            return Sound("invalid"), Shake("listening"), Notify(digits if key.name.isdigit() else other)
        if name not in self.slot.names(ctx.settings.keymap):
            return Back(Decide(partial(_bind, self.slot, name)))
        if not self._can_remove(ctx):
            return Back()
        question = _("Remove {key}?", key=self.slot.words(ctx))
        detail = _("“{action}” will no longer have it.", action=action_name(self.slot.action))
        return Back(Push(Confirm(question, detail, _("Remove"), Decide(self._remove))))

    def _emptied(self, ctx: Context) -> Keymap:
        slot, keymap = self.slot, ctx.settings.keymap
        left = (each for each in keymap.bound(slot.action, slot.device) if each not in slot.names(keymap))
        return keymap.with_bound(slot.action, slot.device, tuple(left))

    def _can_remove(self, ctx: Context) -> bool:
        emptied = self._emptied(ctx)
        return emptied != ctx.settings.keymap and not emptied.stranded(self.slot.device)

    def _remove(self, ctx: Context) -> Effects:
        return try_out(ctx, self._emptied(ctx)), Say(_("{key} is removed.", key=self.slot.words(ctx)))


def _bind(slot: Slot, name: str, ctx: Context) -> Effects:
    keymap, device, key = ctx.settings.keymap, slot.device, slot.name_of(ctx, name)
    rivals = keymap.rivals(slot.action, device, name)
    after = keymap.taken_over(slot.action, device, name, slot.names(keymap))
    told = _("“{action}” is now on {key}.", action=action_name(slot.action), key=key)
    if stranded := after.stranded(device):
        reason = _(
            "{key} is all that “{action}” has. Change that first.", key=key, action=action_name(stranded[0])
        )
        return Sound("invalid"), Shake(slot.key), Notify(reason)
    if not rivals:
        return try_out(ctx, after), Say(told)
    clash = ngettext(
        "Another action has it. If you use it here:",
        "Other actions have it. If you use it here:",
        len(rivals),
    )
    fates = "\n".join([clash, *(_fate(ctx, after, Slot(rival, device)) for rival in rivals)])
    # Translators: a button that gives a key to one action, though another has it.
    yes = _("Use it here")
    return Push(Confirm(_("{key} is in use", key=key), fates, yes, (try_out(ctx, after), Say(told))))


def _fate(ctx: Context, after: Keymap, rival: Slot) -> str:
    action, left = action_name(rival.action), after.bound(rival.action, rival.device)
    if not left:
        # Translators: with no key, or no button.
        return _("“{action}” is left with none.", action=action)
    keys = ", ".join(rival.name_of(ctx, each) for each in left)
    return _("“{action}” gets {keys}.", action=action, keys=keys)
