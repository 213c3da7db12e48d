from random import Random

from oxs.rules.noughts.game import NOUGHTS
from oxs.rules.noughts.match import Format
from oxs.rules.players import Colour, Player
from oxs.table.link import LocalLink
from oxs.table.messages import Update
from oxs.table.session import Session


def test_a_refusal_that_repeats_the_last_view_does_not_wind_the_clock_back():
    link = LocalLink(NOUGHTS, Format(), (Player("Ada", Colour.BLUE), Player("Ben", Colour.RED)), Random(1), 0)
    session = Session(link, "local")
    session.poll(0)
    link.poll = lambda now: [Update(session.views[0], refusal="The connection is down.")]
    assert session.poll(7) == ([], ["The connection is down."])
    assert session.clock(9) == 9
