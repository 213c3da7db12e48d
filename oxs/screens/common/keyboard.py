"""The on-screen keyboard, for typing names and addresses with a gamepad."""

from oxs.screens.common.hints import legend, pad_name
from oxs.screens.common.key_names import printed_on_key
from oxs.screens.common.page import dialog
from oxs.screens.common.widgets import equal_row
from oxs.screens.screen import Back, Context, Overlay
from oxs.text import _, language_header
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, column, in_lines, row, text
from oxs.ui.content import Entry, Skin, Weight
from oxs.ui.controls import Look, button
from oxs.ui.widget import Effects, Role, Widget

_WIDTH = 800
_PLAIN = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.-:")
_ACCENTED = ("[]_@#!?&+/", "áàâäãåæçčď", "éèêëíîïłñø", "óôöõßšúüýž")


def _other_set() -> tuple[str, ...]:
    """A language may give its own rows of letters."""
    own = language_header("X-Keyboard")
    return (_ACCENTED[0], *own.split("|")) if own else _ACCENTED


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
            for down, line in enumerate(_other_set() if self.accents else _PLAIN)
        )

        # Translators: a verb: to type the letter that has focus.
        meanings = (Action.CONFIRM, _("Type")), Action.DELETE, (Action.BACK, _("Done")), Action.SHIFT
        room = min(ctx.width - 32, _WIDTH) - 64
        commands = (equal_row(*line, gap=8) for line in in_lines(self._commands(ctx), room, 8, ctx.width_of))
        keyboard = column(*keys, *commands, gap=8)
        return dialog(self.field.label, shown, keyboard, row(legend(ctx, room, *meanings)), width=_WIDTH)

    def _commands(self, ctx: Context) -> tuple[Widget, ...]:
        def also(action: Action) -> str:
            name = pad_name(ctx, action)
            return name and _("Or press {button}", button=name)

        # Translators: the on-screen keyboard's Latin letters, and then its other set: accented letters, or
        # those of your file's X-Keyboard header.
        other_set = _("Letters") if self.accents else _("Accents")
        erase, shift = self.change(typed=self.typed[:-1]), self.change(capitals=not self.capitals)
        return (
            button(
                printed_on_key("shift"),
                shift,
                key="shift",
                shortcut=Action.SHIFT,
                description=also(Action.SHIFT),
            ),
            button(other_set, self.change(accents=not self.accents), key="set"),
            button(printed_on_key("space"), self._type(" "), key="space"),
            button(
                _("Delete"),
                erase,
                key="delete",
                shortcut=Action.DELETE,
                repeatable=True,
                description=also(Action.DELETE),
            ),
            button(
                _("Done"),
                self.on_escape(ctx),
                look=Look.PRIMARY,
                key="done",
                min_width=0,
                shortcut=Action.START,
                description=also(Action.BACK),
            ),
        )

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
