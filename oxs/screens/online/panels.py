"""What a lobby is made of: its seats, invitation and rules, and the cards for waiting and trouble."""

from typing import Any

from oxs.rules.game import SEATS, Seat
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.page import side_by_side
from oxs.screens.common.players import player_card, spoken_colour
from oxs.screens.common.table_screen import latency_badge
from oxs.screens.common.widgets import emblem, explanation
from oxs.screens.screen import Context
from oxs.table.address import Address
from oxs.table.link import LinkStatus, Phase
from oxs.table.messages import Presence
from oxs.text import _
from oxs.ui.build import CENTRE, badge, but, caption, column, heading, icon, panel, row, section, stack, text
from oxs.ui.content import Dots, Skin, Weight
from oxs.ui.controls import button, icon_button
from oxs.ui.effects import Copy, Notify
from oxs.ui.widget import Effects, Role, Widget

_FIGURE = 96
_ADDRESSES_SHOWN = 3
_PULSE_SECONDS = 20


def headline(ctx: Context) -> Widget:
    code, waiting = ctx.session.status.room_code, ctx.table.chairs[1].presence is Presence.EMPTY
    spelt = _("The room code is {letters}.", letters=", ".join(code)) if code and waiting else ""
    news = text(_news(ctx), 24, weight=Weight.BOLD, role=Role.STATUS, key="status", description=spelt, grow=1)
    return row(news, latency_badge(ctx), gap=16, min_height=32)


def _news(ctx: Context) -> str:
    table = ctx.table
    own, rival, name = table.chairs[table.seat], table.rival, table.rival_name
    if ctx.session.status.phase is Phase.RECONNECTING:
        return _("Reconnecting…")
    if rival.presence is Presence.EMPTY:
        return _("Waiting for a friend to join…")
    if rival.presence is Presence.DROPPED:
        return _("Waiting for {name} to reconnect…", name=name)
    if own.ready:
        return _("Waiting for {name} to be ready…", name=name)
    return (
        _("{name} is ready. Are you?", name=name)
        if rival.ready
        else _("{name} is here. Play starts when both are ready.", name=name)
    )


def seats(ctx: Context, screens: GameScreens[Any, Any]) -> Widget:
    return side_by_side(ctx, *(but(_seat(ctx, screens, seat), grow=1) for seat in SEATS))


def _seat(ctx: Context, screens: GameScreens[Any, Any], seat: Seat) -> Widget:
    chair = ctx.table.chairs[seat]
    if chair.presence is Presence.EMPTY:
        return _empty_seat()
    name, colour = chair.player.name, chair.player.colour
    if seat == ctx.table.seat:
        who = _("Guest (you)") if seat else _("Host (you)")
    else:
        who = _("Guest") if seat else _("Host")
    state = (_("Ready"), "win", "check") if chair.ready else (_("Not ready"), "muted", "clock")
    if chair.presence is Presence.DROPPED:
        state = (_("Connection lost"), "warning", "warning")
    words = column(caption(who), heading(name, 32, f"{colour}.text"), row(badge(*state)), gap=4, grow=1)
    body = row(screens.figure(ctx, seat, colour, _FIGURE), words, gap=24, pad=(8, 8))
    # Translators: a seat in the lobby, read aloud: "Ada, Host (you), blue: Ready".
    spoken = _(
        "{name}, {role}, {colour}: {state}", name=name, role=who, colour=spoken_colour(colour), state=state[0]
    )
    return player_card(f"seat {seat}", spoken, colour, chair.ready, body)


def _empty_seat() -> Widget:
    disc = Skin("surface", radius=_FIGURE / 2)
    vacant = stack(icon("person", "outline", 48), skin=disc, width=_FIGURE, height=_FIGURE)
    words = column(caption(_("Guest")), heading(_("Empty seat"), 32, "muted"), row(_dots()), gap=4, grow=1)
    skin = Skin("well", "border", radius=16)
    return row(
        vacant, words, key="vacancy", role=Role.ITEM, label=_("Empty seat"), skin=skin, pad=(24, 24), gap=24
    )


def invitation(status: LinkStatus, server: Address | None) -> Widget:
    code = status.room_code or ""
    key = Skin("raised", "outline", radius=12, shadow=True)
    letters = (
        stack(heading(letter, 32, at=CENTRE, anchor=(CENTRE, CENTRE)), skin=key, width=64, height=72)
        for letter in code
    )
    tiles = row(
        *letters, key="room code", role=Role.TEXT, label=_("Room code {code}", code=code), gap=8, grow=1
    )
    copy = button(_("Copy"), _copy(code), "copy", key="copy code", description=_("The room code"))
    addresses = [_address(address) for address in status.addresses[:_ADDRESSES_SHOWN]]
    on_server = server and status.ticket and status.ticket.port == server.port
    reach = (
        _("It works for anyone whose room server is {server}.", server=server)
        if on_server
        else _("It works on this network.")
    )
    return section(
        _("Room code"),
        "people",
        row(tiles, copy, gap=16),
        *addresses or [text(reach, ink="muted")],
        label=_("Invitation"),
        key="invitation",
        grow=3,
    )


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


def rules(ctx: Context, screens: GameScreens[Any, Any]) -> Widget:
    lines = [
        row(icon("check", "muted", 20), text(fact, 18, grow=1), gap=8)
        for fact in screens.describe(ctx.table.options)
    ]
    return section(_("Rules"), "flag", *lines, key="rules", gap=12, grow=2)


def waiting(title: str, detail: str) -> Widget:
    return _card(
        "signal", "accent", heading(title, at=CENTRE, role=Role.STATUS), explanation(detail), _dots()
    )


def trouble(title: str, problem: str, *remedies: Widget | None) -> Widget:
    reason = but(explanation(problem), role=Role.STATUS)
    return _card("warning", "error", heading(title, at=CENTRE), reason, row(*remedies, gap=16, pad=(0, 8)))


def _card(icon_name: str, ink: str, *children: Widget) -> Widget:
    picture = emblem(icon_name, ink, 128, 64)
    return panel(picture, *children, key="card", gap=16, pad=(48, 48), align=CENTRE, max_width=720)


def _dots() -> Widget:
    return Widget(key="dots", content=Dots(), width=48, height=28, pulse=_PULSE_SECONDS)
