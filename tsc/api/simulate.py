"""`tsc.simulate`: the command as a function."""

import os
from pathlib import Path
from typing import Any

from tsc.analysis.load import Result, load
from tsc.controllers.interface import Controller
from tsc.core.errors import OptionError
from tsc.core.files import scratch_folder
from tsc.experiments.controller_spec import ControllerSpec
from tsc.experiments.request import SimulateRequest, gather
from tsc.experiments.simulate import input_files, simulate_into
from tsc.experiments.workers import SumoWorker
from tsc.scenarios.planned import load_planned
from tsc.storage.result_folder import result_folder


def simulate(
    scenario: str | os.PathLike[str] | None = None,
    controller: str | Controller | type[Controller] | None = None,
    *,
    config: str | Path | None = None,
    **options: Any,
) -> Result:
    """Run one episode. The keywords are the flags of `tsc simulate`, as in `end=600` or `set={"hold_s": 10}`.

    A named controller runs in a process of its own. A `Controller` class or instance runs in this one, so that its
    state can be read afterwards and a debugger can stop in it. Without `out`, nothing is left on disk.
    """
    name, own = (controller, None) if isinstance(controller, str | None) else (None, controller)
    if own is not None:
        name = ControllerSpec(type(own) if isinstance(own, Controller) else own).kind.__name__
    given = {"scenario": scenario and os.fspath(scenario), "controller": name, **options}
    request = gather(SimulateRequest, given, config)
    if isinstance(own, Controller) and (request.set or request.model):
        raise OptionError("A controller instance is run as it is. To use `set` or `model`, pass its class.")
    loaded = load_planned(request.scenario, request.conditions)

    with scratch_folder() as parent:
        scratch = Path(parent) / "result"
        inputs = input_files(request, loaded)
        with result_folder(request.out or str(scratch), request.overwrite, inputs=inputs) as (folder, draft):
            if own is None:
                with SumoWorker() as worker:
                    worker.call(simulate_into, draft, loaded, request)
            else:
                simulate_into(draft, loaded, request, own)
        return load(folder) if request.out else load(folder).detach()
