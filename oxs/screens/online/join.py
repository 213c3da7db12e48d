"""Finds a game to join: one nearby, a seat still held, a recent address, or whatever is typed."""

from oxs.rules.players import shown_name
from oxs.screens.common.address_fields import room_server
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import own_player
from oxs.screens.effects import Decide, remember
from oxs.screens.online.effects import Browsing, HeldSeat, Joinable
from oxs.screens.online.lobby import join
from oxs.screens.online.rejoin import rejoin
from oxs.screens.online.setup import OnlineSetup, join_words
from oxs.screens.screen import Context
from oxs.table.address import LONGEST_PASTE, parse_target
from oxs.table.link import NearbyGame
from oxs.text import _, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, badge, caption, column, icon, panel, row, section, text
from oxs.ui.content import Dots, Weight
from oxs.ui.controls import Look, button, field, icon_button, labelled
from oxs.ui.editing import Edit
from oxs.ui.effects import Focus, Paste, Say
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Entrance, Props, Role, Widget

_TARGET = "target"
_RECENT_SHOWN = 3
_SEARCH_PULSE_SECONDS = 10


class JoinSetup(OnlineSetup, Browsing):
    typed: str = ""

    def view(self, ctx: Context) -> Widget:
        left = column(self.you_panel(ctx, 1), self._address_panel(), gap=16, grow=1, even=True)
        body = side_by_side(ctx, left, self._nearby_panel(ctx))
        go = button(
            _("Join"), self._join(self.typed), "forward", Look.PRIMARY, key="join", shortcut=Action.START
        )
        title, subtitle = join_words(self.screens, self.draft), _("The host chooses the game and its rules.")
        return page(ctx, title, "network", body, buttons=(go,), subtitle=subtitle)

    def _address_panel(self) -> Widget:
        name = _("Room code or address")
        target = field(
            name,
            self.typed,
            lambda typed: self.change(typed=typed, fault=""),
            _("An invitation, {code} or {address}", code="X9P2", address="192.168.1.5"),
            LONGEST_PASTE,
            key=_TARGET,
            on_press=self._join(self.typed),
            autofocus=True,
            takes_lines=True,
            grow=1,
        )
        paste = icon_button(_("Paste"), Paste(self._take_pasted, whole=True), "paste", key="paste")
        if self.draft.room_server.strip():
            advice = self.advice(_("A code is looked for nearby and on the server."))
        else:
            advice = self.advice(_("A code is looked for on your own network."))
        typing = labelled(name, row(target, paste, gap=8))
        return panel(typing, advice, self.server_field(), key="typing", gap=16, pad=(24, 24))

    def _take_pasted(self, pasted: str) -> Effects:
        typed = Edit("").inserted(pasted, LONGEST_PASTE).text
        return self.change(typed=typed, fault=""), Focus("join"), Say(typed)

    def _nearby_panel(self, ctx: Context) -> Widget:
        found = ctx.recall(Joinable) or Joinable()
        codes = {held.ticket.code for held in found.seats}
        games = [game for game in found.games if game.code not in codes and game.game in GAME_SCREENS]
        entries = [*map(self._held_seat, found.seats), *map(self._nearby_game, games)]
        recent = [self._recent(address) for address in ctx.settings.recent_addresses[:_RECENT_SHOWN]]
        return section(
            _("Games on your network"),
            "search",
            _listed(entries) if entries else _searching(bool(recent)),
            column(caption(_("Recent addresses")), *recent, gap=8) if recent else None,
            key="nearby",
            min_height=440 if ctx.upright else 0,  # or the fields above would move as games come and go
            gap=16,
            pad=(24, 24),
            grow=1,
        )

    def _recent(self, address: str) -> Widget:
        props: Props = {"key": f"recent {address}", "justify": 0, "description": _("Recent")}
        return button(address, self._join(address), "history", Look.OUTLINED, **props)

    def _held_seat(self, held: HeldSeat) -> Widget:
        screens, code = GAME_SCREENS[held.game], held.ticket.code
        name = _("Rejoin as {name}", name=shown_name(held.name))
        detail = _("Your seat at {game} is held", game=_(screens.title))
        return _entry(f"seat {code} {held.name}", name, detail, code, rejoin(held, self.draft), "refresh")

    def _nearby_game(self, game: NearbyGame) -> Widget:
        screens, name = GAME_SCREENS[game.game], _("Join {name}", name=shown_name(game.name))
        detail = " · ".join(screens.title_and_rules(game.options)[:2])
        going = self.remembered(), join(screens, game.address, own_player(self.draft, 1), None)
        return _entry(f"game {game.code}", name, detail, game.code, going, "person")

    def _join(self, typed: str) -> Effects:
        draft = self.draft

        def attempt(ctx: Context) -> Effects:
            return self.objection(_TARGET, lambda: parse_target(typed)) or (
                self.remembered(),
                remember(room_server=draft.room_server.strip()),
                join(
                    self.screens,
                    parse_target(typed, draft.port),
                    own_player(draft, 1),
                    room_server(draft.room_server),
                ),
            )

        return Decide(attempt)


def _entry(key: str, name: str, detail: str, code: str, does: Effects, icon_name: str) -> Widget:
    words = column(text(name, 18, weight=Weight.SEMIBOLD, fit=True), text(detail, ink="muted"), grow=1)
    props: Props = {
        "key": key,
        "role": Role.BUTTON,
        "label": name,
        "description": sentences([detail, _("Room code {code}", code=code)]),
        "on_press": does,
        "skin": Look.PLAIN.value[0],
        "entrance": Entrance.FADE,
        "gap": 16,
        "pad": (16, 12),
    }
    return row(icon(icon_name, "accent.text", 32), words, badge(code), **props)


def _listed(entries: list[Widget]) -> Widget:
    count = caption(ngettext("{count} game found", "{count} games found", len(entries)), role=Role.STATUS)
    return column(count, column(*entries, role=Role.LIST, label=_("Games"), gap=8), gap=8)


def _searching(compact: bool) -> Widget:
    return column(
        None if compact else icon("signal", "outline", 72),
        text(_("Looking for games…"), 18, weight=Weight.SEMIBOLD, at=CENTRE),
        text(_("One appears here as soon as a friend hosts it."), ink="muted", at=CENTRE),
        Widget(key="dots", content=Dots(), width=48, height=24, pulse=_SEARCH_PULSE_SECONDS),
        gap=8,
        align=CENTRE,
        justify=CENTRE,
        min_height=112 if compact else 336,
    )
