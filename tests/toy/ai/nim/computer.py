from dataclasses import dataclass

from oxs.rules.nim.game import Take


@dataclass(frozen=True)
class Nimble:
    level: str

    def think(self, view, chance):
        yield
        return Take(view.match.left % 3 or 1 if self.level == "master" else 1)

    def pause(self, view, chance):
        return 0.5
