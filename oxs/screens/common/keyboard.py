"""The on-screen keyboard, for typing names and addresses with a gamepad."""

from dataclasses import dataclass

from oxs.screens.common.hints import legend, pad_name
from oxs.screens.common.page import dialog
from oxs.screens.screen import Back, Context, Overlay
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, row, text
from oxs.ui.content import Entry, Skin, Weight
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Role, Widget

_PLAIN = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.-:")
_ACCENTED = ("[]_@#!?&+/", "áàâäãåæçčď", "éèêëíîïłñø", "óôöõßšúüýž")


@dataclass(frozen=True)
class ScreenKeyboard(Overlay):
    field: Widget
    typed: str
    limit: int
    capitals: bool = False
    accents: bool = False

    @classmethod
    def editing(cls, field: Widget) -> "ScreenKeyboard":
        assert isinstance(field.content, Entry)
        return cls(field, field.content.text, field.content.limit, capitals=not field.content.text)

    def view(self, ctx: Context) -> Widget:
        shown = row(
            text(f"{self.typed}|", 24, fit=True),
            role=Role.STATUS,
            label=self.typed,
            skin=Skin("well", "outline", radius=10),
            pad=(16, 8),
            min_height=56,
        )
        keys = (
            row(*(self._key(character, f"{down},{across}") for across, character in enumerate(line)), gap=8)
            for down, line in enumerate(_ACCENTED if self.accents else _PLAIN)
        )

        def also(action: Action) -> str:
            return f"Or press {pad_name(ctx, action)}"

        erase, shift = self.change(typed=self.typed[:-1]), self.change(capitals=not self.capitals)
        commands = row(
            button("Shift", shift, shortcut=Action.SHIFT, description=also(Action.SHIFT), grow=1),
            button(
                "Letters" if self.accents else "Accents",
                self.change(accents=not self.accents),
                key="set",
                grow=1,
            ),
            button("Space", self._type(" "), grow=1),
            button(
                "Delete",
                erase,
                shortcut=Action.DELETE,
                repeatable=True,
                description=also(Action.DELETE),
                grow=1,
            ),
            button(
                "Done",
                self.on_escape(ctx),
                look=Look.PRIMARY,
                shortcut=Action.START,
                description=also(Action.BACK),
                grow=1,
            ),
            gap=8,
        )
        meanings = (Action.CONFIRM, _("Type")), Action.DELETE, (Action.BACK, _("Done")), Action.SHIFT
        return dialog(self.field.label, shown, *keys, commands, row(legend(ctx, 720, *meanings)), width=800)

    def on_escape(self, ctx: Context) -> Effects:
        return Back(self.field.on_change(self.typed) if self.field.on_change else None)

    def _key(self, character: str, place: str) -> Widget:
        if self.capitals and len(character.upper()) == 1:
            character = character.upper()
        return row(
            text(character, 20, weight=Weight.SEMIBOLD),
            key=place,
            role=Role.BUTTON,
            label=character,
            on_press=self._type(character),
            skin=Look.PLAIN.value[0],
            grow=1,
            min_height=48,
            justify=CENTRE,
            autofocus=place == "1,0",
            sound="digit",
        )

    def _type(self, character: str) -> Effects:
        return self.change(typed=(self.typed + character)[: self.limit], capitals=False)
