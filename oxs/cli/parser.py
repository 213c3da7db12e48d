"""The command line. A wrong call exits with 2 and one line that names the cause."""

import argparse
import ipaddress
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from oxs import __version__, languages
from oxs.games import KEYS
from oxs.table.address import parse_port

_SMALLEST_SIDE, _LARGEST_SIDE = 160, 8192
_COMMON = ("fullscreen", "size", "data_dir", "seed", "bind", "screenshot", "language")
_COMMANDS = ("play", "host", "join", "serve", "solve", "move", "stats", "settings", "web")
# Each game adds its own for `play` and `host`. `--hard` is known before any command, for a clearer refusal.
_SWITCHES = ("--fullscreen", "--windowed", "--hard", "--best", "--legal", "--version", "--help", "-h")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"oxs: {' '.join(message.split())}\n")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    arguments = sys.argv[1:] if arguments is None else arguments
    switches = list(_SWITCHES)
    if playing := "play" in arguments or "host" in arguments:
        from oxs.cli import games  # no other command, nor the menu, waits for the games' options

        switches += games.switches()
    parser = _build(games.add_options if playing else None, serving="serve" in arguments)
    args = parser.parse_args(_command_first(arguments, switches))
    for name in _COMMON:
        vars(args).setdefault(name, None)
    return args


def _command_first(arguments: Sequence[str], switches: list[str]) -> list[str]:
    """argparse knows a command's own options only after its name."""
    words, place = list(arguments), 0
    while place < len(words) and words[place].startswith("-"):
        place += 1 if words[place] in switches or "=" in words[place] else 2
    if place < len(words) and words[place] in _COMMANDS:
        words.insert(0, words.pop(place))
    return words


def _build(add_games: Callable[..., None] | None, serving: bool) -> Parser:
    common = _common_options()
    summary = (
        "Noughts and crosses, Ultimate, Five in a Row, Spooky 4×4 and Bulls & Cows. "
        "With no command it opens the main menu."
    )
    parser = Parser(prog="oxs", description=summary, parents=[common], allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=purpose, description=purpose, parents=[common], allow_abbrev=False
        )

    play = command("play", "go straight into a game")
    host = command("host", "open a lobby for a game over the network")
    host.add_argument("--game", choices=KEYS, default=KEYS[0])
    host.add_argument("--port", type=_port, help="the port to listen on")
    if add_games:
        add_games(play, host)
    join = command("join", "join a lobby")
    join.add_argument("target", metavar="ADDRESS[:PORT]|CODE[@ADDRESS[:PORT]]")
    for each in (host, join):
        each.add_argument(
            "--server",
            metavar="ADDRESS[:PORT]",
            help="the room server to use; put tls:// before a secure one",
        )

    server = command("serve", "run a room server, with no window")
    if serving:  # its options come with the rules of every game, which launch must not wait for
        from oxs.cli import serve

        serve.add_options(server)
    solve = command("solve", "print the exact value of every move, for lines of: size line cells side")
    solve.add_argument("file", nargs="?", metavar="FILE", help="standard input by default")
    solve.add_argument("--best", action="store_true", help="print one best cell, counted from 0")
    move = command("move", "print the computer's cell, for lines of: ultimate|five cell cell ...")
    move.add_argument("--level", choices=("easy", "medium", "hard", "master"), default="master")
    move.add_argument("--legal", action="store_true", help="print every legal cell instead")
    command("stats", "print the statistics as JSON")
    command("settings", "print the settings in force as TOML")
    web = command("web", "open the Spooky page in the browser")
    web.add_argument("file", nargs="?", metavar="FILE", help="write the page here instead")
    return parser


def _common_options() -> Parser:
    # With no defaults, a command's parser cannot wipe out what the main one has read.
    parser = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add: Callable[..., Any] = parser.add_argument
    add("--fullscreen", action="store_true", help="fill the display, for this run")
    add("--windowed", action="store_false", dest="fullscreen", help="use a window, for this run")
    add("--size", type=_size, metavar="WIDTHxHEIGHT", help="the window's size, for this run")
    add("--language", type=_language, metavar="CODE", help="such as de or pt_BR, for this run")
    add("--data-dir", type=_path, metavar="DIR", help="where settings, statistics and logs live")
    add("--seed", type=int, metavar="N", help="make every choice of chance in play repeatable")
    add(
        "--bind",
        type=_own_address,
        metavar="ADDRESS",
        help="listen, and look for games, only on this address",
    )
    add("--screenshot", type=_path, metavar="FILE", help="draw the first screen to a PNG and exit")
    add("--version", action="version", version=f"OXS {__version__}")
    return parser


def _size(typed: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", typed)
    if match is None or not all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()):
        limits = f"each side from {_SMALLEST_SIDE} to {_LARGEST_SIDE}"
        raise argparse.ArgumentTypeError(f"{typed!r} is not a size like 1280x720, {limits}")
    return int(match[1]), int(match[2])


def _language(typed: str) -> str:
    if code := languages.find(typed):
        return code
    raise argparse.ArgumentTypeError(f"{typed!r} is not one of {', '.join(languages.codes())}")


def _path(typed: str) -> Path:
    """No shell expands the `~` of `--data-dir=~/oxs`."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (pathlib's raises for an unknown user)


def _port(typed: str) -> int:
    try:
        return parse_port(typed)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _own_address(typed: str) -> str:
    address = typed.strip().strip("[]")
    try:
        return "127.0.0.1" if address == "localhost" else str(ipaddress.ip_address(address))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{typed!r} is not an IP address") from None
