"""Searches for the code breaker's strategies and writes them to data/breaker-3.txt and data/breaker-4.txt.

Run `python tools/make_breaker.py`. It needs numpy, uses no chance, and takes about ten minutes.

The search minimises the guesses summed over all secrets, with none needing more than `MOST_GUESSES`. At each
position it ranks every code by an estimate and searches the best few in full, with branch and bound.
"""

import argparse
from itertools import permutations
from pathlib import Path

import numpy as np

MOST_GUESSES = 7
NEVER = 10**9
# A score is held as bulls * 5 + cows.
SCORES = 21


class Search:
    def __init__(self, digits, width):
        self.width = width
        self.found = digits * 5
        self.codes = ["".join(code) for code in permutations("0123456789", digits)]
        places = np.array([[int(digit) for digit in code] for code in self.codes], dtype=np.uint8)
        self.scores = np.zeros((len(places), len(places)), dtype=np.uint8)
        for one in range(digits):
            for another in range(digits):
                same = places[:, one, None] == places[None, :, another]
                self.scores += same * np.uint8(5 if one == another else 1)
        sizes = np.arange(len(places) + 1)
        # About what a part of each size costs to finish; exact for sizes up to 2.
        self.estimate = sizes * np.maximum(2 - 1 / np.maximum(sizes, 1), 1.05 + 0.47 * np.log(sizes + 0.01))
        self.offsets = np.arange(len(places)) * SCORES
        self.known = {}

    def parts(self, secrets, guess):
        scores = self.scores[guess, secrets]
        return {int(score): secrets[scores == score] for score in np.unique(scores) if score != self.found}

    def best(self, secrets, guesses_left):
        """The least total of guesses found for these secrets, and the guess that starts it."""
        count = len(secrets)
        if guesses_left < min(count, 2):
            return NEVER, None
        if count <= 2:
            return 2 * count - 1, secrets[0]
        key = secrets.tobytes(), guesses_left
        if key not in self.known:
            self.known[key] = self._search(secrets, guesses_left)
        return self.known[key]

    def _search(self, secrets, guesses_left):
        count = len(secrets)
        if count < SCORES:
            for guess, scores in zip(secrets, self.scores[np.ix_(secrets, secrets)].tolist(), strict=True):
                if len(set(scores)) == count:
                    return 2 * count - 1, guess
        least, choice = NEVER, None
        for guess in self._promising(secrets):
            parts = sorted(self.parts(secrets, guess).values(), key=len, reverse=True)
            total = count + sum(2 * len(part) - 1 for part in parts)
            for part in parts:
                if total >= least:
                    break
                total += self.best(part, guesses_left - 1)[0] - (2 * len(part) - 1)
            if total < least:
                least, choice = total, guess
        return least, choice

    def _promising(self, secrets):
        """The best guesses, one for each estimate: guesses that tie are mostly mirror images."""
        cells = (self.scores[secrets] + self.offsets).ravel()
        sizes = np.bincount(cells, minlength=len(self.codes) * SCORES).reshape(-1, SCORES)
        sizes[:, self.found] = 0
        estimates = self.estimate[sizes].sum(axis=1).round(6)
        _, firsts = np.unique(estimates, return_index=True)
        return [guess for guess in firsts[: self.width] if sizes[guess].max() < len(secrets)]

    def lines(self, secrets, path=""):
        """The strategy, less the positions with one or two secrets left, where either is a best guess."""
        if len(secrets) > 2:
            guess = self.best(secrets, MOST_GUESSES - len(path) // 2)[1]
            yield f"{path or '-'} {self.codes[guess]}\n"
            for score, part in self.parts(secrets, guess).items():
                yield from self.lines(part, f"{path}{score // 5}{score % 5}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--width", type=int, default=14, help="guesses searched in full at each position")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parent.parent / "data")
    arguments = parser.parse_args()
    for digits in (3, 4):
        search = Search(digits, arguments.width)
        secrets = np.arange(len(search.codes))
        total, _ = search.best(secrets, MOST_GUESSES)
        if total >= NEVER:
            raise SystemExit(f"no strategy within {MOST_GUESSES} guesses was found; try a larger --width")
        (arguments.out / f"breaker-{digits}.txt").write_bytes("".join(search.lines(secrets)).encode())
        print(
            f"{digits} digits: {total} guesses over {len(secrets)} secrets, {total / len(secrets):.4f} each"
        )


if __name__ == "__main__":
    main()
