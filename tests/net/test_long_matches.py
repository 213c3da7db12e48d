"""The longest matches of the large boards fit a message, a guest's checks and a server's store."""

from dataclasses import replace
from itertools import chain

import pytest

from oxs.net import wire
from oxs.rules.boards.game import NextRound, Place
from oxs.rules.boards.match import Draws, Match, Round
from oxs.table.games import GAMES
from oxs.table.link import Phase
from oxs.table.messages import Update

LONGEST_UPDATE = 60_000  # as data/oxs.dc declares
FULL_ULTIMATE = """30 20 69 27 11 33 18 64 49 66 37 40 32 7 4 12 45 63 28 14 43 48 56 15 47 71 52 76 67 41 42
36 38 34 21 72 54 19 58 22 75 74 80 70 39 29 25 57 10 50 79 59 8 16 31 3 1 5 24 55 13 46 77 62 17 44 53 60 0
9 73 68 35 26 61 23 78 65 51 2 6"""

each_large_board = pytest.mark.parametrize("game", ["ultimate", "five"])


def full_board(game):
    """The moves of a drawn round that leaves no cell free."""
    if game == "ultimate":
        return tuple(map(int, FULL_ULTIMATE.split()))
    # In pairs along each row, and shifted from row to row, no five line up.
    for_x, for_o = ([at for at in range(225) if (at % 15 // 2 + at // 15) % 2 == seat] for seat in (0, 1))
    return (*chain(*zip(for_x, for_o, strict=False)), for_x[-1])


def nearly_over(game, draws):
    """Every round that a match can remember is a full board, and one cell of the last is free."""
    options = GAMES[game].options_type(best_of=7, draws=draws)
    replayed = draws is Draws.SUDDEN_DEATH
    count = options.rounds_kept if replayed else 6
    rounds = [
        Round(options.board, at % 2, full_board(game), *((1, at) if replayed else (at + 1, 0)))
        for at in range(count + 1)
    ]
    last = replace(rounds[-1], moves=rounds[-1].moves[:-1])
    return Match(options, last, tuple(rounds[:-1]), count, (0, 0) if replayed else (6, 6))


@each_large_board
@pytest.mark.parametrize("draws", [Draws.HALF_POINT, Draws.SUDDEN_DEATH])
def test_the_longest_match_is_stored_and_played_to_its_end(rig, tmp_path, game, draws):
    match, (server, address) = nearly_over(game, draws), rig.serve(tmp_path)
    sides = rig.match(match.format, game, address)
    [room] = server.rooms.by_code.values()
    room.table.restore(replace(room.table.save(), state=match))
    server.store.save({room.code: room})
    rig.stop(server)
    rig.serve(tmp_path, address.port)
    rig.resume(*sides)
    assert [side.view.match for side in sides] == [match, match]

    sides[match.round.position.side].play(Place(match.round.position.free_cells[0]))
    view = sides[1].view
    assert len(view.match.round.moves) == match.format.board.cell_count
    assert len(wire.update_codec(game).encode(Update(view))) < LONGEST_UPDATE / 4
    if draws is Draws.SUDDEN_DEATH:
        for side in sides:
            side.play(NextRound())
        assert sides[1].view.match.round.replay == match.format.rounds_kept + 1
    else:
        assert (view.outcome.winner, len(view.match.finished_rounds)) == (None, 7)
    assert [side.status.phase for side in sides] == [Phase.CONNECTED] * 2


@each_large_board
@pytest.mark.parametrize("way", ["direct", "on a server"])
def test_a_round_is_played_until_the_board_is_full(rig, tmp_path, game, way):
    server = rig.serve(tmp_path)[1] if way == "on a server" else None
    sides = rig.match(GAMES[game].options_type(), game, server)
    for turn, cell in enumerate(full_board(game)):
        sides[turn % 2].play(Place(cell))
    assert sides[0].view.outcome.winner is None
    assert sides[1].view.match == sides[0].view.match
