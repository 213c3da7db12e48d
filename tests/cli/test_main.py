"""The command line, through real processes with no display."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from PIL import Image

from oxs import __version__
from oxs.cli.main import main
from oxs.cli.opening import opening
from oxs.cli.parser import parse
from tests.driver import Driver

ROOT = Path(__file__).parents[2]


def oxs(*arguments, cwd=ROOT, **env):
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | env
    command = [sys.executable, "-m", "oxs", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("play local --board 6", "--board"),
        ("play local --line 4", "4 in a row"),
        ("play ai --board 4 --line 5", "5 in a row"),
        ("play ai --level godlike", "godlike"),
        ("play local --best-of 2", "--best-of"),
        ("play local --digits 4", "--digits"),
        ("play bulls --best-of 7", "7"),
        ("play", "mode"),
        ("dance", "dance"),
        ("--size 12", "1280x720"),
        ("--size 99999x99999", "8192"),
        ("--seed x", "--seed"),
        ("host --port 0", "port"),
        ("host --bind here", "IP address"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line(call, cause, capsys):
    try:
        status = main(call.split())
    except SystemExit as stop:
        status = stop.code
    (line,) = capsys.readouterr().err.splitlines()
    assert status == 2
    assert cause in line


def test_options_work_before_and_after_the_command():
    before, after = (
        parse(["--seed", "3", "--windowed", "stats"]),
        parse(["stats", "--seed", "3", "--windowed"]),
    )
    assert vars(before) == vars(after)
    assert (before.seed, before.fullscreen, parse([]).fullscreen) == (3, False, None)


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("play local", ("3×3, three in a row", "Single game", "Player 1's turn")),
        ("play ai --board 5 --level hard --best-of 3", ("5×5, four in a row", "Round 1 of 3", "Hard")),
        ("play local --board 5 --line 5", ("5×5, five in a row",)),
        ("play spooky", ("4×4, four in a row", "Player X, ghost")),
    ],
)
def test_play_goes_straight_to_the_board_whatever_was_set_up_last(call, shown, tmp_path):
    (tmp_path / "settings.toml").write_text("[setup]\nboard = 4\nbest_of = 7\nsymbol = 'O'\n")
    game = Driver.launch(tmp_path, opening(parse(call.split())))
    assert game.focus == "Row 1, column 1: empty"
    assert all(words in game.words for words in shown), game.words


def test_an_unexpected_error_is_logged_and_the_player_told_where(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("oxs.cli.stored.print_stats", lambda folder: 1 / 0)
    assert main(["stats", "--data-dir", str(tmp_path)]) == 1
    log = tmp_path / "logs" / "oxs.log"
    (line,) = capsys.readouterr().err.splitlines()
    assert str(log) in line
    assert "Traceback" in log.read_text()


@pytest.mark.system
def test_commands_without_a_window(tmp_path):
    assert oxs("--version").stdout == f"OXS {__version__}\n"
    assert "solve" in oxs("--help").stdout
    home = {"XDG_CONFIG_HOME": str(tmp_path)}
    assert json.loads(oxs("stats", **home).stdout)["overall"] == {"wins": 0, "losses": 0, "draws": 0}
    assert tomllib.loads(oxs("settings", **home).stdout)["audio"]["master_volume"] == 0.8


@pytest.mark.system
def test_a_screenshot_needs_no_display_is_opaque_and_records_nothing(tmp_path):
    shot = tmp_path / "zoë shot.png"
    result = oxs("play", "local", "--screenshot", shot, "--size", "1024x768", "--data-dir", tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    picture = Image.open(shot)
    assert (picture.mode, picture.size) == ("RGB", (1024, 768))
    assert picture.getpixel((1, 766)) == pytest.approx((0x0F, 0x17, 0x2A), abs=1)
    assert len(picture.getcolors(1 << 20)) > 2000
    assert not (tmp_path / "stats.json").exists()


@pytest.mark.system
@pytest.mark.parametrize("lost", ["fonts/Inter-Bold.otf", "models/x.bam", "shaders/box.frag"])
def test_a_missing_asset_exits_1_with_what_to_do(lost, tmp_path):
    for folder in ("oxs", "data", "fonts", "icons", "models", "shaders", "sounds"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / lost).unlink()
    result = oxs("--screenshot", "shot.png", "--data-dir", "stored", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (1, f"oxs: the file {lost} is missing; reinstall OXS\n")
