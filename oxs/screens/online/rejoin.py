"""The first thing that a program offers when it starts while its seat in a room is still held."""

import time

from oxs.rules.players import shown_name
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.page import answers, dialog
from oxs.screens.common.players import own_player
from oxs.screens.common.widgets import explanation, primary_button
from oxs.screens.effects import After, Load
from oxs.screens.online.effects import HeldSeat
from oxs.screens.online.lobby import join
from oxs.screens.online.seats import held_seats
from oxs.screens.screen import Back, Context, Overlay
from oxs.storage.settings import Settings
from oxs.storage.store import Store
from oxs.text import _
from oxs.ui.controls import button
from oxs.ui.widget import Effects, Widget


def rejoin(held: HeldSeat, settings: Settings) -> Effects:
    return join(GAME_SCREENS[held.game], held.target, own_player(settings, 1), held.server, held.ticket)


class RejoinOffer(Overlay):
    """It goes by itself when the seat does."""

    held: HeldSeat

    def view(self, ctx: Context) -> Widget:
        held = self.held
        detail = _(
            "{name} was playing {game} in room {code} when OXS closed.",
            name=shown_name(held.name),
            game=_(GAME_SCREENS[held.game].title),
            code=held.ticket.code,
        )
        later = button(_("Not now"), Back(), key="later")
        now = primary_button(_("Rejoin"), Back(rejoin(held, ctx.settings)), "refresh", key="rejoin")
        return dialog(_("Your seat is held"), explanation(detail), answers(later, now), width=520)

    def on_open(self, ctx: Context) -> Effects:
        return Load(self._watch)

    def _watch(self, store: Store) -> Effects:
        return After(1, Load(self._watch)) if self.held in held_seats(store, time.time()) else Back()
