import json
import time

import pytest
from PIL import Image

from tests.desktop.desktop import OXS, Desktop, wait_for
from tests.desktop.watched import Watched
from tests.journeys.online import free_port
from tests.net.process import Processes

pytestmark = pytest.mark.system
OPTIONS = ("--bind", "127.0.0.1", "--size", "640x480")
# Longer than the silence after which a connection counts as lost.
MINIMISED_SECONDS = 4


def play(game, *keys):
    game.focus()
    game.key(*keys)


def test_two_windows_play_through_a_minimised_host_and_a_killed_guest(tmp_path):
    port = free_port()
    joining = ("join", f"127.0.0.1:{port}", *OPTIONS)
    with Desktop(tmp_path, manager=True) as desktop:
        host = Watched(desktop, "host", "--port", port, *OPTIONS)
        host.expect(focus="Ready")
        guest = Watched(desktop, *joining)
        for game in (guest, host):
            game.expect(focus="Ready")
            play(game, "Return")
        host.expect(board=".........")
        play(host, "Return")
        guest.expect(board="X........")

        host.xdotool("windowminimize", "--sync", host.window)
        until = time.monotonic() + MINIMISED_SECONDS
        while time.monotonic() < until:  # all this while, the guest must notice nothing
            assert guest.shown["screen"] == "BoardMatch"
            time.sleep(0.05)
        play(guest, "Down", "Return")
        host.expect(board="X..O.....")
        host.xdotool("windowactivate", "--sync", host.window)
        host.xdotool("windowsize", host.window, 40, 30)
        host.expect(size=[40, 30], screen="BoardMatch")

        guest.process.kill()
        host.expect(screen="Reconnecting")
        guest = Watched(desktop, *joining, data=guest.data)
        guest.expect(board="X..O.....")
        host.expect(board="X..O.....")
        play(host, "Right", "Return")
        guest.expect(board="XX.O.....")

        assert guest.close(presses=2) == 0
        wait_for(lambda: "Rematch" in host.shown["controls"], "the result")
        assert host.close() == 0
        assert host.printed == guest.printed == ""
        for game, result in ((host, "wins"), (guest, "losses")):
            assert json.loads(desktop.run(*OXS, "stats", "--data-dir", game.data))["overall"][result] == 1


def test_a_window_in_the_background_calls_for_attention_when_a_friend_joins_or_moves(tmp_path):
    def calls(game, title):
        wait_for(lambda: game.xprop("_NET_WM_NAME") == f'"{title}"', lambda: game.xprop("_NET_WM_NAME"))
        wait_for(lambda: ("DEMANDS_ATTENTION" in game.xprop("_NET_WM_STATE")) == (title != "OXS"), title)

    port = free_port()
    with Desktop(tmp_path, manager=True) as desktop:
        host = Watched(desktop, "host", "--port", port, *OPTIONS)
        host.expect(focus="Ready")
        host.xdotool("windowminimize", "--sync", host.window)
        guest = Watched(desktop, "join", f"127.0.0.1:{port}", *OPTIONS)
        calls(host, "Player 2 has joined – OXS")
        host.xdotool("windowactivate", "--sync", host.window)
        calls(host, "OXS")
        for game in (guest, host):
            game.expect(focus="Ready")
            play(game, "Return")
        host.expect(board=".........")
        play(host, "Return")
        calls(guest, "Your turn – OXS")
        guest.expect(board="X........")
        play(guest, "Down", "Return")
        calls(guest, "OXS")
        calls(host, "Your turn – OXS")


def test_a_screenshot_of_joining_waits_for_the_lobby(tmp_path):
    port, picture = free_port(), tmp_path / "lobby.png"
    with Desktop(tmp_path) as desktop:
        Watched(desktop, "host", "--game", "bulls", "--port", port, *OPTIONS).expect(focus="Ready")
        desktop.run(*OXS, "join", f"127.0.0.1:{port}", *OPTIONS, "--screenshot", picture)
    # Only the host can have told it to wear the warm colours of Bulls & Cows.
    red, _, blue = Image.open(picture).getpixel((4, 4))
    assert red > blue


def test_an_invitation_is_pasted_and_the_match_outlives_its_server_and_a_crash(tmp_path):
    with Desktop(tmp_path, manager=True) as desktop, Processes() as processes:
        server, address, _ = processes.serve(folder=tmp_path)
        host, guest = (
            Watched(desktop, "host", "--server", str(address), *OPTIONS),
            Watched(desktop, *OPTIONS),
        )
        host.expect(focus="Ready")
        play(host, "ctrl+c", "Return")
        guest.focus()
        guest.xdotool("windowraise", guest.window)
        for name, screen in (("Network Play", "NetworkMenu"), ("Join Game", "JoinSetup")):
            guest.press(name)
            guest.expect(screen=screen)
        guest.press("Paste")
        for focus in ("Join", "Ready"):
            guest.expect(focus=focus)
            guest.key("Return")
        host.expect(board=".........")
        play(host, "Return")
        guest.expect(board="X........")

        server.kill()
        host.expect(screen="Reconnecting")
        guest.process.kill()
        processes.serve(folder=tmp_path, port=address.port)
        guest = Watched(desktop, *OPTIONS, data=guest.data)
        guest.expect(focus="Rejoin")
        play(guest, "Return")
        guest.expect(screen="BoardMatch", board="X........")
        play(guest, "Down", "Return")
        host.expect(board="X..O.....")
