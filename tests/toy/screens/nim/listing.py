from oxs.screens.common.listing import EMBLEM_SIZE, Listing, MatchSummary, MenuEntry
from oxs.screens.effects import Push
from oxs.ui.build import solid


def _home(ctx):
    from oxs.screens.nim.screens import NimHome

    return Push(NimHome())


def _summarise(match, theme):
    scores = str(sum(match.takes[::2])), str(sum(match.takes[1::2]))
    return MatchSummary(solid("spoon", EMBLEM_SIZE), f"Nim, {match.format.sticks} sticks", scores)


LISTING = Listing(
    title="Nim",
    icon="flag",
    entries=(MenuEntry("nim", "Nim", "spoon", _home),),
    levels={"easy": "Easy", "master": "Master"},
    summarise=_summarise,
)
