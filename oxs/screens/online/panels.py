"""What a lobby is made of: its headline, seats and rules, and the cards for waiting and trouble."""

from typing import Any

from oxs.rules.game import SEATS, Seat
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.page import side_by_side
from oxs.screens.common.players import player_card, spoken_colour
from oxs.screens.common.table_screen import latency_badge
from oxs.screens.common.widgets import emblem, explanation
from oxs.screens.online.change import change_obstacle
from oxs.screens.screen import Context
from oxs.table.link import Phase
from oxs.table.messages import HOST, RELEASE_1, Presence
from oxs.text import _, ngettext, number, pgettext
from oxs.ui.build import (
    CENTRE,
    badge,
    but,
    caption,
    column,
    heading,
    icon,
    note,
    panel,
    row,
    section,
    stack,
    text,
)
from oxs.ui.content import Dots, Skin, Weight
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget

_FIGURE = 96
_VACANT = (Presence.EMPTY, Presence.LEFT)
_PULSE_SECONDS = 20


def headline(ctx: Context) -> Widget:
    status, evening = ctx.session.status, ctx.table.evening
    code, waiting = status.room_code, ctx.table.rival.presence in _VACANT
    spelt = _("The room code is {letters}.", letters=", ".join(code)) if code and waiting else ""
    news = text(_news(ctx), 24, weight=Weight.BOLD, role=Role.STATUS, key="status", description=spelt, grow=1)
    draws = evening.draws if evening else 0
    drawn = badge(ngettext("{count} match drawn", "{count} matches drawn", draws), "muted") if draws else None
    line = row(news, drawn, latency_badge(ctx), gap=16, min_height=32)
    return column(line, note(status.problem, "warning", "warning") if status.problem else None, gap=4)


def _news(ctx: Context) -> str:
    table = ctx.table
    own, rival, name = table.chairs[table.seat], table.rival, table.rival_name
    if ctx.session.status.phase is Phase.RECONNECTING:
        return _("Reconnecting…")
    if rival.presence is Presence.EMPTY:
        return _("Waiting for a friend to join…")
    if rival.presence is Presence.LEFT:
        return _("{name} has left, and can come back to this room.", name=name)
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
        return _empty_seat(seat)
    name, colour = chair.player.shown_name, chair.player.colour
    if seat == ctx.table.seat:
        who = _("Guest (you)") if seat else _("Host (you)")
    else:
        who = _("Guest") if seat else _("Host")
    state = (pgettext("a player's state", "Not ready"), "muted", "clock")
    if chair.ready:
        state = (pgettext("a player's state", "Ready"), "win", "check")
    if chair.presence is Presence.DROPPED:
        state = (_("Connection lost"), "warning", "warning")
    elif chair.presence is Presence.LEFT:
        state = (_("Has left"), "warning", "close")
    words = column(caption(who), heading(name, 32, f"{colour}.text"), row(badge(*state)), gap=4, grow=1)
    evening = ctx.table.evening
    wins = evening.wins[seat] if evening and evening.matches else None
    body = row(screens.figure(ctx, seat, colour, _FIGURE), words, _score(wins), gap=24, pad=(8, 8))
    # Translators: a seat in the lobby, read aloud: "Ada, Host (you), blue: Ready".
    spoken = _(
        "{name}, {role}, {colour}: {state}", name=name, role=who, colour=spoken_colour(colour), state=state[0]
    )
    won = "" if wins is None else ngettext("{count} match won", "{count} matches won", wins)
    return player_card(f"seat {seat}", sentences([spoken, won]), colour, chair.ready, body)


def _score(wins: int | None) -> Widget | None:
    if wins is None:
        return None
    # Translators: matches won. It stands under their number.
    unit = ngettext("win", "wins", wins)
    return column(heading(number(wins), 48, at=CENTRE), caption(unit, CENTRE), align=CENTRE)


def _empty_seat(seat: Seat) -> Widget:
    disc = Skin("surface", radius=_FIGURE / 2)
    vacant = stack(icon("person", "outline", 48), skin=disc, width=_FIGURE, height=_FIGURE)
    who = caption(_("Guest") if seat else _("Host"))
    words = column(who, heading(_("Empty seat"), 32, "muted"), row(_dots()), gap=4, grow=1)
    skin = Skin("well", "border", radius=16)
    return row(
        vacant, words, key="vacancy", role=Role.ITEM, label=_("Empty seat"), skin=skin, pad=(24, 24), gap=24
    )


def rules(ctx: Context, screens: GameScreens[Any, Any]) -> Widget:
    lines = [
        row(icon("check", "muted", 20), text(fact, 18, grow=1), gap=8)
        for fact in screens.describe(ctx.table.options)
    ]
    caveat = _caveat(ctx, screens.game.key)
    remark = note(caveat, "warning", "warning") if caveat else None
    return section(_("Rules"), "flag", *lines, remark, key="rules", gap=12, grow=2)


def _caveat(ctx: Context, game: str) -> str:
    """What an older version of OXS rules out, for the host."""
    table = ctx.table
    if table.seat != HOST:
        return ""
    if table.rival.presence in _VACANT and not RELEASE_1.can_play(game, table.options):
        return _("A friend with OXS 1.0 must update to join.")
    return change_obstacle(ctx)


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
