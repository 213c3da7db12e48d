"""sRGB colours and WCAG contrast."""

from typing import NamedTuple


class Rgba(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @classmethod
    def parse(cls, code: str) -> "Rgba":
        """From `#RRGGBB` or `#RRGGBBAA`."""
        return cls(*(byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))))

    def mix(self, other: "Rgba", share: float) -> "Rgba":
        if share == 0:
            return self
        return Rgba(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def faded(self, opacity: float) -> "Rgba":
        return Rgba(self.red, self.green, self.blue, self.alpha * opacity)

    def lighter(self, share: float) -> "Rgba":
        """Towards white, or towards black when `share` is negative."""
        level = float(share > 0)
        return self.mix(Rgba(level, level, level, self.alpha), abs(share))

    @property
    def luminance(self) -> float:
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in self[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: "Rgba") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def readable_on(self, dark: "Rgba", ratio: float) -> "Rgba":
        """This colour, lightened just enough to reach the ratio."""
        shades = (self.lighter(step / 40) for step in range(40))
        return next((shade for shade in shades if shade.contrast(dark) >= ratio), self.lighter(1))


CLEAR = Rgba(0, 0, 0, 0)
BLACK = Rgba(0, 0, 0)
