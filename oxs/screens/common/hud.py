"""What floats above every screen and takes no input: notices and the frame counter."""

from collections.abc import Iterator

from oxs.screens.screen import Context, Screen
from oxs.text import _
from oxs.ui.build import CENTRE, but, column, row, stack, text
from oxs.ui.content import Skin, Weight, tabular
from oxs.ui.flow import Sizer
from oxs.ui.geometry import Rect
from oxs.ui.typeset import Typesetter
from oxs.ui.widget import Entrance, Role, Widget

_WIDTHS = (640, 480, 368, 288)
# Across and down. The foot of a page has room in its middle, and its head to the right of the title.
_PLACES = (
    (CENTRE, 1),
    (1, 0),
    (CENTRE, 0),
    (0, 0),
    *((x, y / 8) for y in range(1, 9) for x in (1, 0, CENTRE)),
)
_MARGIN = 8


class Hud(Screen):
    """`avoided` are the parts of the screen beneath that the notices keep off, the most important first."""

    notices: tuple[str, ...] = ()
    frame_rate: int | None = None
    avoided: tuple[tuple[Rect, ...], ...] = ()

    def view(self, ctx: Context) -> Widget:
        notices = min(self._arrangements(ctx), key=lambda each: each[0])[1] if self.notices else None
        return stack(notices, self._counter(), pad=(_MARGIN, _MARGIN))

    def _arrangements(self, ctx: Context) -> Iterator[tuple[list[float], Widget]]:
        """Each with how much it covers, until one covers nothing."""
        sizer, room = (
            Sizer(Typesetter(ctx.measure, ctx.settings.text_size)),
            Rect(0, 0, ctx.width, ctx.height).inset(_MARGIN),
        )
        for widest in _WIDTHS:
            notices = column(
                *(_notice(words, widest) for words in self.notices), gap=8, pad=(8, 8), align=CENTRE
            )
            sizer.take(notices)
            width, height = sizer.size(notices, room.width)
            for across, down in _PLACES:
                box = Rect(
                    room.x + (room.width - width) * across,
                    room.y + (room.height - height) * down,
                    width,
                    height,
                )
                covered = [_covered(box.inset(4), parts) for parts in self.avoided]
                yield covered, but(notices, anchor=(across, down))
                if not any(covered):
                    return

    def _counter(self) -> Widget | None:
        if self.frame_rate is None:
            return None
        # The counter's own redrawing is the one frame a second of a game at rest.
        words = _("{rate} FPS", rate=tabular(str(self.frame_rate))) if self.frame_rate > 1 else _("At rest")
        figure = text(words, ink="muted", role=Role.NONE)
        return row(figure, key="frame rate", skin=Skin("well", radius=8), pad=(8, 2), anchor=(1, 0))


def _covered(box: Rect, others: tuple[Rect, ...]) -> float:
    return sum(part.width * part.height for part in map(box.overlap, others) if not part.empty)


def _notice(words: str, widest: float) -> Widget:
    return row(
        text(words, weight=Weight.SEMIBOLD, at=CENTRE),
        key=words,  # a notice is its words: new ones pop in, and the rest stay put
        role=Role.ITEM,
        label=words,
        skin=Skin("raised", "outline", radius=14, shadow=True),
        pad=(24, 12),
        max_width=widest,
        entrance=Entrance.POP,
    )
