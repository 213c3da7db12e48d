"""`oxs move`: reads games, one a line as `five 112 113`, and prints the computer's next cell in each."""

from random import Random

from oxs.ai.boards.engine import ENGINES, Level
from oxs.ai.boards.notation import played, quoted, read_moves
from oxs.cli.lines import answer_lines
from oxs.cli.rows import words_of
from oxs.rules.boards.game import BoardGame
from oxs.rules.boards.position import MARKS
from oxs.rules.work import finish
from oxs.table.games import GAMES


def run(level: str, legal: bool, seed: int | None) -> int:
    games = (game for game in GAMES.values() if isinstance(game, BoardGame))
    boards = {game.key: game.usual_board for game in games if not game.usual_board.solved}

    def answer(line: str) -> str | None:
        words = words_of(line)
        if not words or words[0].startswith(("#", "sep=")):
            return None
        key = words[0].lower()
        if key not in boards:
            raise ValueError(f"the game is {' or '.join(boards)}, not {quoted(words[0])}")
        moves = read_moves(boards[key], words_of(line.partition("#")[0])[1:])
        position = played(boards[key].start(), moves)
        if position.finished:
            return "draw" if position.winner is None else MARKS[position.winner]
        if legal:
            return " ".join(map(str, position.free_cells))
        # Seeded by the line, so that its answer does not depend on the lines before it.
        chance = Random(None if seed is None else f"{seed} {key} {moves}")
        return str(finish(ENGINES[key].choose(position, Level(level), chance)))

    return answer_lines(None, answer)
