import io
import subprocess
import sys

import pytest

from oxs.cli.main import main
from oxs.table.games import GAMES
from tests.scenes.unsolved import ULTIMATE

FOUR_ACROSS = "five 112 0 113 1 114 2 115 30"
CENTRE_BOARD = "30 31 32 39 41 48 49 50"


@pytest.fixture
def move(monkeypatch, capsys):
    def move(text, *options):
        data = text.encode() if isinstance(text, str) else text
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(["move", *options]), *capsys.readouterr()

    return move


def test_legal_cells_are_counted_over_the_whole_grid(move):
    status, out, _ = move("ultimate 40\nultimate 40 30\nfive 0 1\n", "--legal")
    assert (status, out.splitlines()) == (
        0,
        [CENTRE_BOARD, "0 1 2 9 10 11 18 19 20", " ".join(map(str, range(2, 225)))],
    )


@pytest.mark.parametrize("options", [(), ("--legal",)])
def test_a_finished_game_is_answered_with_its_result(move, options):
    lines = f"{FOUR_ACROSS} 116\nfive 112 0 113 1 114 2 140 3 150 4\nultimate {' '.join(map(str, ULTIMATE))}"
    assert move(lines, *options) == (0, "X\nO\nX\n", "")


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_it_wins_and_blocks(move, level):
    assert move(f"{FOUR_ACROSS} 45 111\nfive 112 111 113 0 114 1 115", "--level", level)[1] == "116\n116\n"


def test_a_seed_gives_a_line_the_same_answer_whatever_came_before(move):
    def last_answer(text, seed):
        return move(text, "--level", "easy", "--seed", str(seed))[1].split()[-1]

    answers = [last_answer("ultimate", seed) for seed in range(8)]
    assert answers == [last_answer("five 112\nultimate", seed) for seed in range(8)]
    assert len(set(answers)) > 1


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("ultimate 40 40", "move 2: cell 40 is taken"),
        ("ultimate 40 0", "move 2: cell 0 is not in the board that play was sent to"),
        ("ultimate 81", "move 1: a cell is from 0 to 80, not '81'"),
        ("five 3 -1", "move 2: a cell is from 0 to 224, not '-1'"),
        ("five h8", "move 1: a cell is from 0 to 224, not 'h8'"),
        (f"{FOUR_ACROSS} 116 50", "move 10: cell 50 comes after the end of the game"),
        ("chess 1", "the game is ultimate or five, not 'chess'"),
        ("noughts 4", "the game is ultimate or five, not 'noughts'"),
        ("five" + " 1" * 600, "it is longer than 1024 bytes"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_answered(move, line, complaint):
    assert move(f"ultimate 40\n{line}\nultimate 40\n", "--legal") == (
        1,
        f"{CENTRE_BOARD}\n" * 2,
        f"oxs: line 2: {complaint}\n",
    )


@pytest.mark.parametrize(
    "saved",
    [
        "ultimate 40\r\n".encode("utf-16"),
        "\ufeffUltimate,40,,,\r\n",
        '# the centre\n\n"ultimate";"40" # first\n',
        "ultimate\t40.0",
    ],
)
def test_a_line_reads_as_people_save_it(move, saved):
    assert move(saved, "--legal") == (0, f"{CENTRE_BOARD}\n", "")


@pytest.mark.system
@pytest.mark.parametrize("key", ["ultimate", "five"])
def test_a_program_plays_a_whole_game_through_a_pipe(key):
    position, cells = GAMES[key].usual_board.start(), []
    command = [sys.executable, "-m", "oxs", "move", "--level", "easy", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as computer:

        def ask():
            print(key, *cells, file=computer.stdin, flush=True)
            return computer.stdout.readline().strip()

        while not position.finished:
            cells.append(int(ask()))
            position = position.play(cells[-1])
        assert ask() == {0: "X", 1: "O", None: "draw"}[position.winner]
    assert computer.returncode == 0
