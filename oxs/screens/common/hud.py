"""What floats above every screen and takes no input: notices and the frame counter."""

from oxs.screens.screen import Context, Screen
from oxs.text import _
from oxs.ui.build import CENTRE, column, row, stack, text
from oxs.ui.content import Skin, Weight, tabular
from oxs.ui.widget import Entrance, Role, Widget


class Hud(Screen):
    notices: tuple[str, ...] = ()
    frame_rate: int | None = None

    def view(self, ctx: Context) -> Widget:
        # An upright page has its buttons all across its foot, and most have only a title at the head.
        edge = 0 if ctx.upright else 1
        notices = column(*map(_notice, self.notices), gap=8, pad=(0, 16), align=CENTRE, anchor=(CENTRE, edge))
        return stack(notices, self._counter(), pad=(8, 8))

    def _counter(self) -> Widget | None:
        if self.frame_rate is None:
            return None
        # The counter's own redrawing is the one frame a second of a game at rest.
        words = _("{rate} FPS", rate=tabular(str(self.frame_rate))) if self.frame_rate > 1 else _("At rest")
        figure = text(words, ink="muted", role=Role.NONE)
        return row(figure, key="frame rate", skin=Skin("well", radius=8), pad=(8, 2), anchor=(1, 0))


def _notice(words: str) -> Widget:
    return row(
        text(words, weight=Weight.SEMIBOLD, at=CENTRE),
        key=words,  # a notice is its words: new ones pop in, and the rest stay put
        role=Role.ITEM,
        label=words,
        skin=Skin("raised", "outline", radius=14, shadow=True),
        pad=(24, 12),
        max_width=640,
        entrance=Entrance.POP,
    )
