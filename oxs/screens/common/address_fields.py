"""The fields for a port and a room server, which Settings and the online pages share."""

from collections.abc import Callable, Mapping

from oxs.screens.screen import Context
from oxs.storage.settings import ADDRESS_LIMIT
from oxs.table.address import Address, parse_address
from oxs.text import _, pgettext
from oxs.ui.build import but
from oxs.ui.controls import field, labelled
from oxs.ui.widget import Effects, Widget

PORT, SERVER = "port", "room server"  # the keys of those fields


def port_field(ctx: Context, typed: str, retype: Callable[[str], Effects]) -> Widget:
    name = _("Port")
    return but(
        labelled(name, field(name, typed, retype, limit=5, key=PORT)), width=88 * ctx.settings.text_size
    )


def server_field(typed: str, retype: Callable[[str], Effects]) -> Widget:
    name, absent = _("Room server"), pgettext("room server", "None")
    return labelled(name, field(name, typed, retype, absent, ADDRESS_LIMIT, key=SERVER))


def room_server(typed: str) -> Address | None:
    """Raises ValueError in words fit to show."""
    return parse_address(typed) if typed.strip() else None


def first_fault(readers: Mapping[str, Callable[[], object]]) -> tuple[str, str] | None:
    """The key of the first field that cannot be read, and why."""
    for key, read in readers.items():
        try:
            read()
        except ValueError as error:
            return key, str(error)
    return None
