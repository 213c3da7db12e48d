from contextlib import suppress
from random import Random

import pytest

from oxs.table.address import Address, Invitation, is_code, new_code, parse_address, parse_code, parse_target


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" 192.168.1.5 ", Address("192.168.1.5", 7777)),
        ("192.168.1.5:7778", Address("192.168.1.5", 7778)),
        ("192.168.001.010", Address("192.168.1.10")),
        ("[::1]:7777", Address("::1")),
        ("[::1]", Address("::1")),
        ("2001:DB8::0:1", Address("2001:db8::1")),
        ("[fe80::1%eth0]:80", Address("fe80::1%eth0", 80)),
        ("::ffff:10.0.0.1", Address("10.0.0.1")),
        ("my-pc.local", Address("my-pc.local")),
        ("My-PC.local.: 9", Address("my-pc.local", 9)),
        ("bücher.example", Address("xn--bcher-kva.example")),
        ("\u200b\ufeff192.168.1.5:7778\r\n", Address("192.168.1.5", 7778)),
        ('"http://my-pc:7778/"', Address("my-pc", 7778)),
        ("１９２.１６８.１.５：７７７８", Address("192.168.1.5", 7778)),
        ("host", Address("host")),
        ("mars:7777", Address("mars")),
        (" x9p2\n", "X9P2"),
        ("mars", "MARS"),
    ],
)
def test_what_players_type_and_paste_is_understood(typed, meant):
    assert parse_target(typed) == meant
    assert parse_target(str(meant)) == meant


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("  ", "Enter"),
        ("192.168.1", "four numbers"),
        ("192.168.1.256", "four numbers"),
        ("my-pc:0", "1 to 65535"),
        ("my-pc:65536", "1 to 65535"),
        ("my-pc:", "1 to 65535"),
        ("[::1", "IPv6"),
        ("::1%a/b", "IPv6"),
        ("my pc", "looks like"),
        ("someone@my-pc", "An invitation looks like"),
        (":7777", "looks like"),
        ("\ud800.local", "looks like"),
        ("X0P2", "never use"),
        ("x" * 10_000, "too long"),
    ],
    ids=range(14),
)
def test_a_mistake_is_named(typed, words):
    with pytest.raises(ValueError, match=words):
        parse_target(typed)


def test_the_default_port_can_be_chosen():
    assert parse_address("my-pc", 9000) == Address("my-pc", 9000)


def test_codes():
    assert parse_code("x9 p2") == "X9P2"
    with pytest.raises(ValueError, match="four"):
        parse_code("X9P")
    with pytest.raises(ValueError, match="letters and digits"):
        parse_code("X9P?")
    codes = {new_code() for _ in range(200)}
    assert len(codes) > 190
    assert all(map(is_code, codes))


def test_whatever_is_accepted_reads_back_the_same():
    chance, accepted = Random(1), 0
    for _ in range(3000):
        typed = "".join(chance.choices("0129af.::[]%-/ é²\0\ud800", k=chance.randint(1, 9)))
        target = None
        with suppress(ValueError):
            target = parse_target(typed)
        if target:
            accepted += 1
            assert parse_target(str(target)) == target
    assert accepted > 100


@pytest.mark.parametrize(
    "pasted",
    [
        "{}",
        "  {}\n",
        "“{}”",
        "Join me: {}. See you!",
        "Play at eight? ({}), or write to dave@example.org",
        "Write to bob@example.org or anna@example.org\nOr use <{}>",
    ],
)
@pytest.mark.parametrize(
    "server",
    [
        Address("games.example.org"),
        Address("192.168.1.5", 80),
        Address("fd00::5"),
        Address("a-b.org", 1, True),
    ],
    ids=str,
)
def test_an_invitation_is_found_in_whatever_surrounds_it(pasted, server):
    for code in ("X9P2", "HAND"):
        invitation = Invitation(code, server)
        for form in (str, str.upper, str.lower, lambda text: text.replace("@", " @ ")):
            assert parse_target(pasted.format(form(str(invitation)))) == invitation


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("x9p2@my-pc", Invitation("X9P2", Address("my-pc"))),
        ("X9 P2 @ tls:// my-pc : 80", Invitation("X9P2", Address("my-pc", 80, tls=True))),
        ("X9P2＠my-pc", Invitation("X9P2", Address("my-pc"))),
        ("X 9 P 2", "X9P2"),
        ("The game has the code x9p2, hurry!", "X9P2"),
        ("The game has the code HAND.", "HAND"),
        (" TLS://my-pc/", Address("my-pc", tls=True)),
    ],
)
def test_other_ways_to_write_a_target(typed, target):
    assert parse_target(typed) == target == parse_target(str(target))


@pytest.mark.parametrize(
    "typed", ["X9P2@tls://", "X9P2@tls:/my-pc", "X9P2@", "X0P2@my-pc", "X9P2@my-pc:70000"]
)
def test_a_broken_invitation_is_refused_and_never_read_as_a_plain_one(typed):
    with pytest.raises(ValueError, match=r"looks like|never use|1 to 65535"):
        parse_target(typed)
