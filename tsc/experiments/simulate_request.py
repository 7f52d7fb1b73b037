from typing import Annotated

from tsc.core.options import Seed, about
from tsc.experiments.request import Request


class SimulateRequest(Request):
    scenario: str | None = None
    controller: Annotated[str, about("A name from `tsc controllers`, or file.py:name.")] = "dqn"
    model: Annotated[str, about("A model file or a training folder. Default: the bundled weights.")] | None = None
    seed: Annotated[Seed, about("SUMO's seed.")] = 1
    record: Annotated[bool, about("Keep every position, for the replay in `tsc report`.")] = False
    gui: Annotated[bool, about("Watch the run in sumo-gui.")] = False
