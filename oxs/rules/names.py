"""Made-up names such as SaltyPanda42. Every one fits the limit on names."""

from collections.abc import Iterable
from random import Random

from oxs.rules.players import NAME_LIMIT, name_key
from oxs.text import N_, _

# Translators: playful words that begin a made-up name. Up to 7 letters each, with bars between.
MOODS = N_(
    "Bold|Brainy|Breezy|Cheeky|Clever|Cosmic|Crafty|Dapper|Dizzy|Fuzzy|"
    "Jolly|Lucky|Mighty|Minty|Nimble|Plucky|Salty|Sleepy|Sneaky|Zesty"
)
# Translators: the words that end a made-up name. Up to 7 letters each, with bars between.
ANIMALS = N_(
    "Alpaca|Badger|Beaver|Bison|Falcon|Ferret|Gecko|Heron|Koala|Lemur|"
    "Llama|Moose|Newt|Otter|Panda|Penguin|Puffin|Walrus|Wombat|Yak"
)


def random_name(chance: Random, taken: Iterable[str] = ()) -> str:
    used = {name_key(name) for name in taken}
    while True:
        words = chance.choice(_(MOODS).split("|")) + chance.choice(_(ANIMALS).split("|"))
        name = f"{words[: NAME_LIMIT - 2]}{chance.randrange(10, 100)}"
        if name_key(name) not in used:
            return name
