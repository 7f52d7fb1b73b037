from typing import Annotated

from tsc.core.options import about
from tsc.experiments.simulate_request import SimulateRequest


class InspectRequest(SimulateRequest):
    """It takes the config file of a run, to show what that run would meet."""

    draw: Annotated[str, about("Draw the network and each green into this .png, .svg or .pdf file.")] | None = None
    overwrite: Annotated[bool, about("Replace the drawing if it exists.")] = False
