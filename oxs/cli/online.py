"""`oxs host` and `oxs join`, which go straight to the lobby."""

import argparse
from collections.abc import Callable

from oxs.errors import UsageError
from oxs.games import KEYS
from oxs.screens.common.address_fields import room_server
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.players import own_player
from oxs.screens.online.lobby import host, join
from oxs.screens.screen import Context
from oxs.table.address import Address, parse_address, parse_target
from oxs.text import _
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects


def host_opening(args: argparse.Namespace, options: object) -> Callable[[Context], Effects]:
    """A `--port` asks to host at this computer, whatever room server the settings hold."""
    given = _given_server(args)

    def open_lobby(ctx: Context) -> Effects:
        server, warning = (given, None) if given or args.port else _stored_server(ctx)
        if given and args.port:
            warning = Notify(_("--port is not used with a room server. A server's port follows its name."))
        player, port = own_player(ctx.settings, 0), args.port or ctx.settings.port
        return host(GAME_SCREENS[args.game], options, player, port, server), warning

    return open_lobby


def join_opening(args: argparse.Namespace) -> Callable[[Context], Effects]:
    given = _given_server(args)
    try:
        parse_target(args.target)
    except ValueError as error:
        raise UsageError(f"cannot join {args.target[:60]!r}: {error}") from None

    def open_lobby(ctx: Context) -> Effects:
        server, warning = (given, None) if given else _stored_server(ctx)
        target = parse_target(args.target, ctx.settings.port)
        return join(GAME_SCREENS[KEYS[0]], target, own_player(ctx.settings, 1), server), warning

    return open_lobby


def _given_server(args: argparse.Namespace) -> Address | None:
    try:
        return None if args.server is None else parse_address(args.server)
    except ValueError as error:
        raise UsageError(f"argument --server: {error}") from None


def _stored_server(ctx: Context) -> tuple[Address | None, Effects]:
    try:
        return room_server(ctx.settings.room_server), None
    except ValueError as error:
        return None, Notify(_("The Room server setting was ignored. {reason}", reason=error))
