"""Made-up names such as SaltyPanda42. Every one fits the limit on names."""

from collections.abc import Iterable
from random import Random

from oxs.rules.players import name_key

MOODS = (
    "Bold", "Brainy", "Breezy", "Cheeky", "Clever", "Cosmic", "Crafty", "Dapper", "Dizzy", "Fuzzy",
    "Jolly", "Lucky", "Mighty", "Minty", "Nimble", "Plucky", "Salty", "Sleepy", "Sneaky", "Zesty",
)  # fmt: skip
ANIMALS = (
    "Alpaca", "Badger", "Beaver", "Bison", "Falcon", "Ferret", "Gecko", "Heron", "Koala", "Lemur",
    "Llama", "Moose", "Newt", "Otter", "Panda", "Penguin", "Puffin", "Walrus", "Wombat", "Yak",
)  # fmt: skip


def random_name(chance: Random, taken: Iterable[str] = ()) -> str:
    used = {name_key(name) for name in taken}
    while True:
        name = f"{chance.choice(MOODS)}{chance.choice(ANIMALS)}{chance.randrange(10, 100)}"
        if name_key(name) not in used:
            return name
