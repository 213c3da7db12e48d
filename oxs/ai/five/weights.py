"""What self-play has taught the search. `tools/make_five_weights.py` fits it."""

import json
from functools import cache
from typing import Any

from oxs.ai.five.evaluation import Evaluation
from oxs.ai.five.ordering import Ordering
from oxs.assets import asset

WEIGHTS_FILE = "data/five-weights.json"


class Weights:
    def __init__(self, evaluation: dict[str, Any], ordering: dict[str, Any]) -> None:
        self.evaluation = Evaluation(**evaluation)
        self.ordering = Ordering(**ordering)


@cache
def shipped_weights() -> Weights:
    return Weights(**json.loads(asset(WEIGHTS_FILE).read_text(encoding="utf-8")))
