"""The data that entities carry and systems share. Dataclasses only."""
