"""`tsc.train`"""

from pathlib import Path
from typing import Any

from tsc.analysis.load import Result, load
from tsc.controllers.interface import Controller
from tsc.experiments.training.folder import resolve, training_folder
from tsc.experiments.training.loop import train_into
from tsc.experiments.workers import SumoWorker


def train(
    *scenarios: str | Path,
    controller: str | type[Controller] | None = None,
    config: str | Path | None = None,
    **options: Any,
) -> Result:
    """As `tsc train`, with its flags as keywords. The result has `curve`, and its `folder` is a `model`.

    A learner given as a class learns in this process; its episodes still run in others.
    """
    own = controller if isinstance(controller, type) else None
    given = {"scenarios": scenarios or None, "controller": own.__name__ if own else controller, **options}
    named, request = resolve(given, config)
    with training_folder(named, request) as folder:
        if own:
            train_into(folder, request, own)
        else:
            with SumoWorker() as worker:  # keeps torch, and its thread settings, out of the caller's process
                worker.call(train_into, folder, request)
    return load(folder)
