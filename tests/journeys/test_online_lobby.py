import socket
import subprocess
import sys

import pytest

from oxs.cli.main import main
from oxs.net import wire
from oxs.screens.effects import remember
from oxs.ui.effects import Copy
from oxs.ui.theme import BARN
from tests.journeys import online
from tests.journeys.online import free_port, open_menu

base, lan = online.base, online.lan
TARGET = "Room code or address"


def test_a_nearby_game_is_joined_without_typing_and_starts_when_both_are_ready(lan):
    ada = (
        lan.launch("Ada").press("Network Play").press("Host Game").choose("Match", "Best of 3").press("Start")
    )
    assert ada.status == "Waiting for a friend to join…"
    ada.press("Copy").press(f"Copy {ada.address}")
    assert ada.effects(Copy) == [Copy(f"{ada.code}@{ada.address}"), Copy(f"127.0.0.1:{ada.settings.port}")]

    ben = open_menu(lan.launch("Ben")).press("Join Game")
    lan.until(lambda: "Join Ada" in ben.names)
    assert ben.status == "1 game found"
    ben.press("Join Ada")
    lan.until(lambda: " ms" in ben.words and " ms" in ada.words)
    assert ben.code == ada.code
    assert "Best of 3" in ben.words
    # Both chose blue.
    assert "Ada, Host, blue: Not ready\nBen, Guest (you), orange: Not ready" in ben.words
    assert ben.settings.recent_addresses == (ada.address,)

    ben.press("Ready")
    assert ada.status == "Ben is ready. Are you?"
    ben.press("Not ready")
    ada.press("Ready")
    assert ada.status == "Waiting for Ben to be ready…"
    ben.press("Ready")
    assert ada.status == ben.status == "Ada's turn"


def test_a_guest_takes_on_the_hosts_game_and_its_character(lan):
    ada = open_menu(lan.launch("Ada"), "bulls").press("Create Room").choose("Digits", "4").press("Start")
    ben = open_menu(lan.launch("Ben")).press("Join Game").type(f" {ada.code.lower()} ").key("enter")
    lan.until(lambda: ben.code)
    assert {"Bulls & Cows", "4 digits"} <= set(ben.words.split("\n"))
    assert ben.theme is BARN


def test_hosting_leaving_and_hosting_again(lan):
    ada = open_menu(lan.launch("Ada")).press("Host Game").press("Start")
    ben = lan.launch("Ben", "join", ada.address)
    lan.until(lambda: ben.code)
    ada.press("Back")
    lan.until(lambda: ben.status == "The host has closed the game.")
    ada.press("Start")
    ben.press("Try again")
    lan.until(lambda: ben.code == ada.code)
    ben.press("Back")
    assert "Ben has left." in ada.told
    assert "Empty seat" in ada.words
    assert ada.tally == ben.tally == (0, 0, 0)


def test_what_is_typed_wrongly_is_explained_and_kept(game):
    open_menu(game).press("Join Game")
    for typed, words in [("", "Enter a room code"), ("X0P2", "never use 0"), ("1.2.3", "four numbers")]:
        game.fill(TARGET, typed).press("Join")
        assert words in game.status
        assert (game.focus, game.control(TARGET).widget.value) == (TARGET, typed)
    game.press("Back").press("Host Game").fill("Port", "0").press("Start")
    assert (game.focus, game.status) == ("Port", "A port is a number from 1 to 65535.")
    game.fill("Port", "7000").fill("Room server", "a b").press("Start")
    assert (game.screen, game.focus) == ("HostSetup", "Room server")


def test_there_is_no_port_to_choose_while_a_room_server_is_named(game):
    open_menu(game).press("Host Game").fill("Port", "7800").fill("Room server", "games.example.org")
    assert "Port" not in game.names
    assert game.fill("Room server", "").control("Port").widget.value == "7800"


def test_the_same_seed_gives_another_room_code(lan):
    ada, ben = lan.launch("Ada", "host"), lan.launch("Ben", "host")
    assert "" != ada.code != ben.code != ""


def test_a_port_in_use_offers_a_free_one(lan):
    ada = lan.launch("Ada", "host")
    port = ada.address.rpartition(":")[2]
    ben = lan.launch("Ben", "host", "--port", port)
    assert ben.status.startswith(f"Port {port} is in use.")
    assert ben.press("Try again").status.startswith(f"Port {port} is in use.")
    ben.press("Use a free port")
    assert ben.status == "Waiting for a friend to join…"
    assert ben.address != ada.address


def test_a_failed_join_says_why_and_goes_back_to_what_was_typed(lan):
    ben = open_menu(lan.launch("Ben")).press("Join Game")

    def problem(target):
        ben.fill(TARGET, target).press("Join")
        lan.until(lambda: "Try again" in ben.names, step=0.25)
        words = ben.status
        assert ben.press("Back").control(TARGET).widget.value == target
        return words

    assert problem(f"127.0.0.1:{free_port()}").startswith("Could not connect to the host.")
    assert problem("X9P2").startswith("No game on your network has that code.")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        assert problem(address).startswith("Connection timed out.")
        assert ben.press("Join").status == "Connecting…"
        assert (ben.press("Cancel").screen, ben.session) == ("JoinSetup", None)
    assert ben.settings.recent_addresses == ()


def test_a_third_player_and_another_version_are_turned_away(lan, monkeypatch):
    ada = lan.launch("Ada", "host")
    ben = lan.launch("Ben", "join", ada.address)
    lan.until(lambda: ben.code)
    cleo = lan.launch("Cleo", "join", ada.address)
    lan.until(lambda: cleo.status == "This game is full. Only 2 players can join.")
    hello = wire.pack_hello
    monkeypatch.setattr(
        wire, "pack_hello", lambda greeting, schema, protocol: hello(greeting, schema ^ 1, protocol)
    )
    cleo.press("Try again")
    lan.until(lambda: cleo.status.startswith("Game version mismatch."))
    assert ada.status.startswith("Ben is here.")


def test_the_room_server_setting_makes_rooms_there(lan):
    server = lan.serve()
    ada = open_menu(lan.launch("Ada")).press("Host Game").fill("Room server", server).press("Start")
    lan.until(lambda: ada.code)
    assert list(lan.servers[0].rooms.by_code) == [ada.code]
    assert ada.settings.room_server == server
    ben = open_menu(lan.launch("Ben").do(remember(room_server=server)))
    ben.press("Join Room").type(ada.code).key("enter")
    lan.until(lambda: ada.status.startswith("Ben is here."))


def test_with_no_room_server_answering_one_can_host_here(lan):
    ada = lan.launch("Ada", "host", "--server", f"127.0.0.1:{free_port()}")
    lan.until(lambda: ada.status.startswith("Could not reach the room server"))
    assert ada.press("Host here instead").address


def test_a_port_that_a_room_server_leaves_unused_is_mentioned(lan):
    ada = lan.launch("Ada", "host", "--port", "7800", "--server", lan.serve())
    assert any(words.startswith("--port is not used") for words in ada.told)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("join 1.2.3", "four numbers"),
        ("join X0P2", "never use 0"),
        ("join X9P2 --server host:0", "--server: A port"),
        ("host --game bulls --board 4", "--board"),
        ("host --digits 4", "--digits"),
    ],
)
def test_a_wrong_call_exits_with_one_line(call, cause, capsys, tmp_path):
    assert main([*call.split(), "--bind", "127.0.0.1", "--data-dir", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.system
def test_launch_does_not_import_the_transport():
    check = "import sys, oxs.app; sys.exit(any(name.startswith('oxs.net') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize("command", ["host", "join"])
def test_leaving_a_lobby_that_a_command_opened_leads_to_the_menu(lan, command):
    target = [f"127.0.0.1:{online.free_port()}"] if command == "join" else []
    assert lan.launch("Ada", command, *target).key("escape").screen == "MainMenu"
