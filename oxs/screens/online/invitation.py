"""The lobby's panel of ways into its room: the code, the invitation, and a direct host's addresses."""

from oxs.table.link import LinkStatus
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, caption, column, heading, row, section, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import button, icon_button
from oxs.ui.effects import Copy, Notify
from oxs.ui.widget import Effects, Role, Widget

_ADDRESSES_SHOWN = 3


def invitation_panel(status: LinkStatus) -> Widget:
    code = status.room_code or ""
    invitation = str(status.invitation or code)
    copy = button(
        _("Copy"),
        _copy(invitation),
        "copy",
        key="copy invitation",
        description=_("The invitation, for your friend to paste into Join"),
        shortcut=Action.COPY,
    )
    if status.ticket is None:  # the room is in this program
        reach = text(_("The code works only on this network. Elsewhere, use an address."), ink="muted")
        ways = [reach, *map(_address, status.addresses[:_ADDRESSES_SHOWN])]
    else:
        spoken = _("Invitation {invitation}", invitation=invitation)
        shown = text(invitation, 18, weight=Weight.SEMIBOLD, fit=True, label=spoken)
        ways = [shown, text(_("Your friend pastes this into Join."), ink="muted")]
    top = row(_code_tiles(code), copy, gap=16)
    return section(_("Invitation"), "people", top, column(*ways, gap=4), key="invitation", grow=3)


def _code_tiles(code: str) -> Widget:
    key = Skin("raised", "outline", radius=12, shadow=True)
    letters = (
        stack(heading(letter, 32, at=CENTRE, anchor=(CENTRE, CENTRE)), skin=key, width=64, height=72)
        for letter in code
    )
    name = _("Room code {code}", code=code)
    return row(*letters, key="room code", role=Role.TEXT, label=name, gap=8, grow=1)


def _address(address: str) -> Widget:
    spoken = _("Address {address}", address=address)
    shown = text(address, 18, weight=Weight.SEMIBOLD, fit=True, grow=1, label=spoken)
    return row(
        caption(_("Address"), role=Role.NONE),
        shown,
        icon_button(_("Copy {address}", address=address), _copy(address), "copy", key=f"copy {address}"),
        gap=16,
    )


def _copy(words: str) -> Effects:
    return Copy(words), Notify(_("Copied {text}", text=words))
