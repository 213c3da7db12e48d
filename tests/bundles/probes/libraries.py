"""Runs inside a bundle, and writes down what its libraries answer."""

import json
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

HERE = Path(sys.executable).parent


def refusal_of_a_stranger():
    """Both ends of a real handshake, with a certificate that the system has no reason to trust."""
    import socket

    from oxs.net.stream import InsecureError
    from oxs.net.tls import Acceptor, TlsDial
    from oxs.table.address import Address

    with socket.create_server(("127.0.0.1", 0)) as listener:
        dial = TlsDial(Address(*listener.getsockname()), "127.0.0.1")
        stream = Acceptor(Path("sound.pem"), Path("sound.key"))(listener.accept()[0])
        try:
            while not dial.poll():
                stream.read()
                time.sleep(0.01)
        except InsecureError as error:
            return str(error)
    return "it was trusted"


def ask():
    import sqlite3

    import bidi
    import copykitten
    import ifaddr

    from oxs.net.interfaces import own_ips

    found = {
        "adapters": [entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips],
        "offered": own_ips(),
        "tls": refusal_of_a_stranger(),
        "sqlite": sqlite3.connect(":memory:").execute("SELECT 6 * 7").fetchone()[0],
        "right to left": bidi.get_display("ab שלום"),
    }
    copykitten.copy("Zoë")
    (HERE / "found.part").write_text(json.dumps(found))
    (HERE / "found.part").rename(HERE / "found.json")
    while not (HERE / "pasted").exists():
        time.sleep(0.1)
        with suppress(copykitten.CopykittenError):  # while the clipboard changes hands
            if copykitten.paste() == "Åsa":
                (HERE / "pasted").touch()


threading.Thread(target=ask, daemon=True).start()
