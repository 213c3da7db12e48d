"""What an online game has for a player who is looking elsewhere, in a few words for the window's title."""

from oxs.screens.common.wording import outcome_words
from oxs.table.link import Phase
from oxs.table.messages import Presence
from oxs.table.session import Session
from oxs.text import _


def news_of(session: Session) -> str:
    """Nothing while it only waits for the other player."""
    if session.status.phase is Phase.FAILED:
        return _("Disconnected")
    table = session.views.get(session.seat)
    if table is None:
        return ""
    rival, name = table.rival, table.rival_name
    if rival.presence is not Presence.HERE:
        return _("{name} has left", name=name) if rival.presence is Presence.LEFT else ""
    if table.match is None:
        return _("{name} is ready", name=name) if rival.ready else _("{name} has joined", name=name)
    if table.outcome:
        return _("{name} wants a rematch", name=name) if rival.ready else outcome_words(table, table.outcome)
    if rival.wants_pause:
        return "" if table.paused else _("{name} asks to pause", name=name)
    if table.seat not in table.awaited:
        return ""
    if table.match.round.outcome:
        return _("{name} is ready", name=name) if table.awaited == (table.seat,) else _("The round is over")
    return _("Your turn")
