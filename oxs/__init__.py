"""OXS: noughts and crosses, Spooky 4×4 and Bulls & Cows."""

__version__ = "1.1.0"
