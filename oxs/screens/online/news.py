"""What an online game has for a player who is looking elsewhere, in a few words for the window's title."""

from oxs.rules.game import other
from oxs.table.link import Phase
from oxs.table.messages import Presence
from oxs.table.session import Session


def news_of(session: Session) -> str:
    """Nothing while it only waits for the other player."""
    if session.status.phase is Phase.FAILED:
        return "Disconnected"
    table = session.views.get(session.seat)
    if table is None:
        return ""
    rival = table.chairs[other(table.seat)]
    name = rival.player.name
    if rival.presence is not Presence.HERE:
        return f"{name} has left" if rival.presence is Presence.LEFT else ""
    if table.match is None:
        return f"{name} is ready" if rival.ready else f"{name} has joined"
    if table.outcome:
        verdict = "Draw" if table.outcome.winner is None else f"{table.name(table.outcome.winner)} wins"
        return f"{name} wants a rematch" if rival.ready else verdict
    if rival.wants_pause:
        return "" if table.paused else f"{name} asks to pause"
    if table.seat not in table.awaited:
        return ""
    if table.match.round.outcome:
        return f"{name} is ready" if table.awaited == (table.seat,) else "The round is over"
    return "Your turn"
