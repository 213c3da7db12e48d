"""What every system starts from."""

import esper

from oxs.components.state import AppState


class System(esper.Processor):
    def __init__(self, state: AppState) -> None:
        self.state = state
