"""What every system starts from."""

import esper

from oxs.records import Fields


class System(esper.Processor, Fields):
    """Its public fields are the resources that it uses."""
