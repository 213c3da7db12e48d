"""Damaged messages against a real host and a real guest on loopback, in every game and both protocols.

Run `python benchmarks/network_mutation.py [COUNT]`. Most messages get their sender dropped, so it reconnects
for the next, and each one is read by a seated connection or as a hello. It exits 1 on a fault or a hang.
"""

import faulthandler
import logging
import struct
import sys
import time
from collections import Counter
from dataclasses import replace
from logging.handlers import BufferingHandler
from random import Random

from oxs.net import wire
from oxs.net.dialler import REDIAL_INTERVAL
from oxs.table.admission import Create, JoinRoom, Reason, Return
from oxs.table.link import Phase
from oxs.table.messages import RELEASE_1, ChangeGame, Presence, Ready, Resync
from tests.net import raw
from tests.net.mutation import OPTIONS, SCRIPTS, damage, damage_bytes, honest_updates
from tests.net.raw import RawHost, RawPlayer, blob, frame, from_authority
from tests.net.rig import Rig, engine

BATCH = 500
HANG_SECONDS = 60
CASES = [*((game, 1) for game, _ in RELEASE_1.games), *((game, 2) for game in OPTIONS)]


def spoil(message, chance):
    """One time in ten the damage may fall on the length too."""
    return (
        damage_bytes(frame(message), chance)
        if chance.random() < 0.1
        else frame(damage_bytes(message, chance))
    )


def is_whole(data):
    return data == frame(data[2:])


class Victim:
    """Times the polls of the link under test."""

    def __init__(self, side):
        self.side, self.longest = side, 0

    def poll(self, now):
        began = time.thread_time()
        self.side.poll(now)
        self.longest = max(self.longest, time.thread_time() - began)


def against_host(rig, game, protocol, count, chance, tally):
    host = rig.host(OPTIONS[game], game)
    victim = Victim(host)

    def step(peer):
        rig.now += 0.02
        victim.poll(rig.now)
        peer.listen()

    def seat(request):
        peer = RawPlayer(host.address, request, protocol=protocol)
        while not peer.updates:
            assert peer.reason is None, "the host refused an honest guest"
            step(peer)
        peer.say(peer.ping())
        return peer

    guest = seat(JoinRoom(None))
    token = guest.token
    guest.say(guest.submission(Ready()))
    host.send(Ready())
    step(guest)
    honest = [command for _, command in SCRIPTS[game]] + (
        [ChangeGame(game, OPTIONS[game])] if protocol > 1 else []
    )
    commands = list(map(wire.command_codec(game, protocol).encode, honest))
    hellos = [
        raw.hello(request, protocol=protocol)
        for request in (JoinRoom("X9P2"), Return("0" * 32), Create(game, OPTIONS[game]))
    ]
    for _ in range(count):
        kind = chance.random()
        if kind < 0.2:
            stranger = RawPlayer(host.address)
            stranger.write(spoil(chance.choice(hellos), chance))
            step(stranger)
            assert stranger.room_id is None, "a stranger was seated"
            stranger.close()
            guest.say(guest.ping())
            tally["turned away"] += 1
            continue
        if kind < 0.6:
            data = frame(guest.submission(damage(chance.choice(commands), chance)[:1000]))
        else:
            data = spoil(chance.choice((guest.ping(), guest.submission(chance.choice(commands)))), chance)
        guest.write(data)
        step(guest)
        whole = is_whole(data)
        tally["dropped" if guest.closed else "still valid" if whole else "left incomplete"] += 1
        if guest.closed or not whole:
            guest.close()
            victim.poll(rig.now)
            guest = seat(Return(token))
    guest.say(guest.submission(Resync()))
    step(guest)
    assert host.presence(1) == Presence.HERE, "the guest lost its seat"
    assert (guest.view.revision, guest.view.chairs) == (host.view.revision, host.view.chairs)
    guest.close()
    return victim.longest


def against_guest(rig, game, protocol, count, chance, tally):
    updates = honest_updates(game)
    packed = [wire.update_codec(game, protocol).encode(update) for update in updates]
    others = [*raw.opening(updates[3], game, protocol), wire.pack_ping(1, 0), struct.pack("<HI", 9005, 1)]
    others.append(from_authority("setRoom", b"X9P2" + blob(game.encode())))
    host = RawHost()
    guest = rig.dial(host.address)
    victim = Victim(guest)

    def answer(data):
        nonlocal guest
        while not (caller := host.accept()):
            rig.now += REDIAL_INTERVAL / 2
            victim.poll(rig.now)
            if guest.status.problem:  # damage can spell a goodbye, or spoil a first connection
                guest = victim.side = rig.dial(host.address)
        host.callers.clear()
        while not (hello := caller.read()):
            victim.poll(rig.now)
        if hello[7] > protocol:  # as release 1.0.0 answers
            caller.say(wire.pack_goodbye(Reason.VERSION))
            victim.poll(rig.now)
            caller.close()
            return answer(data)
        caller.write(data)
        victim.poll(rig.now)
        return caller

    line = None
    for _ in range(count):
        # A guest that redials believes no view older than its last.
        opening = raw.opening(
            replace(updates[3], view=guest.view or updates[3].view, events=()), game, protocol
        )
        kind, at = chance.random(), chance.randrange(len(opening))
        if kind < 0.2:
            if line:
                line.close()
            data = spoil(opening[at], chance)
            line = answer(b"".join(map(frame, opening[:at])) + data + b"".join(map(frame, opening[at + 1 :])))
        else:
            line = line or answer(b"".join(map(frame, opening)))
            assert guest.status.phase == Phase.CONNECTED, "the guest refused an honest host"
            update = chance.choice(packed)
            if kind < 0.7:
                data = frame(from_authority("update", blob(damage(update, chance))))
            else:
                data = spoil(chance.choice((from_authority("update", blob(update)), *others)), chance)
            line.write(data)
            victim.poll(rig.now)
        list(line.messages())
        whole = is_whole(data)
        tally["dropped" if line.closed else "still valid" if whole else "left incomplete"] += 1
        if line.closed or not whole or kind < 0.2:
            line.close()
            line = None
    if line:
        line.close()
    host.close()
    return victim.longest


def main(count):
    faults = BufferingHandler(sys.maxsize)
    faults.setLevel(logging.ERROR)
    logging.getLogger("oxs").addHandler(faults)
    with engine() as base:
        for label, attack in (("to a host", against_host), ("to a guest", against_guest)):
            tally, longest, began = Counter(), 0, time.monotonic()
            for batch, done in enumerate(range(0, count, BATCH)):
                faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
                rig, case = Rig(base), CASES[batch % len(CASES)]
                longest = max(longest, attack(rig, *case, min(BATCH, count - done), Random(batch), tally))
                rig.close()
            ends = ", ".join(f"{number:,} {end}" for end, number in tally.most_common())
            print(f"{tally.total():,} {label} in {time.monotonic() - began:.0f} s: {ends}")
            print(f"  longest poll {1000 * longest:.0f} ms of CPU", flush=True)
    faulthandler.cancel_dump_traceback_later()
    print(f"no crash, no hang, {len(faults.buffer)} rooms closed by a fault   target: none")
    return 1 if faults.buffer else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000))
