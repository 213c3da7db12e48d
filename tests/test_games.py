"""A game costs its own modules and one line of the register. The game in tests/toy is the proof."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from oxs import games
from oxs.cli.main import main
from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.net.wire import any_game_codec
from oxs.storage.matches import STORED_FORMS, game_of
from oxs.storage.stats import stats_shape
from oxs.table.games import GAMES
from tests.driver import Driver
from tests.journeys.online import base, lan  # noqa: F401
from tests.journeys.test_history import matches, open_history

ROOT = Path(__file__).parents[1]
# What all games share, and yet takes something from one of them.
BORROWERS = {
    "cli.rows": "noughts",  # `oxs solve`
    "cli.solve": "noughts",
    "screens.menu": "noughts",  # the showpiece
    "screens.statistics": "noughts",
    "storage.settings": "noughts",  # the released shapes of two files
    "storage.stats": "noughts",
}


@pytest.fixture
def nim(monkeypatch):
    """As if the folders of tests/toy were copied into oxs, and the program started afresh."""
    for layer in ("rules", "ai", "storage", "screens", "cli"):
        package = import_module(f"oxs.{layer}")
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(ROOT / "tests" / "toy" / layer)])
    forget_the_games()
    games.KEYS.append("nim")
    yield
    games.KEYS.remove("nim")
    forget_the_games()


def forget_the_games():
    any_game_codec.cache_clear()
    stats_shape.cache_clear()


def take(game, *counts):
    for count in counts:
        game.press(f"Take {count}").wait(1)
    return game


def test_a_new_game_is_played_from_the_menu_counted_kept_and_reviewed(nim, tmp_path):
    game = Driver.launch(tmp_path)
    assert game.names[3:9] == ["Spooky 4×4", "Ultimate", "Five in a Row", "Bulls & Cows", "Nim", "Puzzles"]
    assert take(game.press("Nim").press("Together"), 2, 2, 1, 2).status == "Player 2 wins"

    stats = json.loads((tmp_path / "stats.json").read_text())
    assert stats["nim"]["overall"] == stats["nim"]["byMode"]["local"] == {"wins": 0, "losses": 1, "draws": 0}
    assert stats["overall"]["losses"] == 0
    later = Driver.launch(tmp_path).press("Statistics")
    assert "Local: Wins 0, Losses 1" in later.words.partition("Nim")[2]
    (line,) = matches(later.press("History"))
    assert line.startswith("Player 1 v Player 2: Player 2 won, 3 – 4. Nim, 7 sticks. Local.")
    assert "Player 1 took 2\nPlayer 2 took 2\nPlayer 1 took 1" in later.press(line).words
    later.press("Back").press("Back").press("Clear Statistics").press("Clear")
    assert json.loads((tmp_path / "stats.json").read_text())["nim"]["overall"]["losses"] == 0


def test_its_computer_is_seated_from_the_command_line(nim, tmp_path):
    game = Driver.launch(tmp_path, opening(parse(["--quick", "play", "nim", "--level", "master"])))
    assert take(game, 2).status == "Computer wins"
    assert ". Nim, 4 sticks. Master. " in matches(open_history(game.press("Menu")))[0]


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("play nim --board 4", "--board is not an option of Nim"),
        ("host --quick", "--quick is not an option of noughts and crosses"),
        ("play nim --level hard", "the computer plays at easy or master, not hard"),
        ("play bulls --level master", "the code breaker plays at easy, medium or hard, not master"),
    ],
)
def test_one_games_options_are_refused_for_another(nim, call, complaint, capsys):
    assert (main(call.split()), capsys.readouterr().err) == (2, f"oxs: {complaint}\n")


def test_its_league_is_stored_resumed_and_won(nim, tmp_path):
    Driver.launch(tmp_path).press("Nim").press("League").choose("Number of players", "3").press("Start")
    for number in (1, 2, 3):
        game = Driver.launch(tmp_path).press("Nim").press("League").press("Resume")
        assert "Nim · 4 sticks" in game.words
        game.press(f"Start Match {number}").press("Start")
        first, second = game.session.views[0].name(0), game.session.views[0].name(1)
        take(game, *((1, 1, 2) if first < second else (2, 2))).press("Continue")
    assert game.press("Podium").status == "Player 1 wins the league"


@pytest.mark.parametrize("through_a_server", [False, True])
def test_it_is_played_over_the_network(nim, lan, through_a_server):  # noqa: F811
    server = ("--server", lan.serve()) if through_a_server else ()
    ada, ben = lan.match("--game", "nim", "--quick", server=server)
    ada.press("Take 2")
    lan.until(lambda: ben.status == "2 left")
    ben.press("Take 2")
    lan.until(lambda: ada.status == ben.status == "Ben wins")
    assert "Ben won, 2 – 2. Nim, 4 sticks. Network." in matches(open_history(ada.press("Menu")))[0]


def test_each_game_has_every_part_and_options_of_its_own():
    assert all(map(find_spec, games.modules()))
    for key, game in GAMES.items():
        assert (game.key, game.options_type) == (key, STORED_FORMS[key].options_type)
        assert game_of(game.options_type()) == key


def test_a_word_from_outside_names_no_module():
    with pytest.raises(KeyError):
        STORED_FORMS["history"]


def games_in(name):
    return set(name.split(".")) & set(games.KEYS)


def test_only_a_games_own_modules_import_it():
    found = set()
    for path in (ROOT / "oxs").rglob("*.py"):
        module = ".".join(path.relative_to(ROOT / "oxs").with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = ".".join([getattr(node, "module", None) or "", *(each.name for each in node.names)])
                found |= {(module, key) for key in games_in(names) - games_in(module)}
    assert found <= set(BORROWERS.items())


def imported_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())


@pytest.mark.system
def test_the_menu_loads_no_games_screens_and_no_lighting(tmp_path):
    launch = f"main(['--data-dir', {str(tmp_path)!r}, '--screenshot', {str(tmp_path / 'menu.png')!r}])"
    _cold, warm = (imported_by(f"from oxs.cli.main import main\n{launch}") for _ in range(2))
    screens = {name.removeprefix("oxs.screens.") for name in warm if name.startswith("oxs.screens.")}
    listings = {*games.KEYS, *(f"{key}.listing" for key in games.KEYS)}
    assert set(filter(games_in, screens)) == listings | {"noughts.board"}
    assert not [
        name for name in warm if name.startswith(("simplepbr", "oxs.ai", "oxs.net", "oxs.rules.bulls"))
    ]


@pytest.mark.system
@pytest.mark.parametrize(
    "code",
    [
        "import os; from oxs.cli.main import main; main(['solve', os.devnull])",
        "from oxs.cli.parser import parse; parse(['serve']); import oxs.net.server as server\n"
        "from oxs.table.games import GAMES; list(GAMES.values())",
    ],
)
def test_the_solver_and_the_rooms_load_no_screen(code):
    assert not [name for name in imported_by(code) if name.startswith("oxs.screens")]
