"""Seeds. Training, validation and tuning each draw their traffic from a range that no user's run can use."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib.machinery import PathFinder
from typing import Any, Literal

import numpy as np

from tsc.core.options import FIRST_RESERVED_SEED

_RANGES = {
    "training": (FIRST_RESERVED_SEED, 2_100_000_000),
    "validation": (2_100_000_000, 2_120_000_000),
    "tuning": (2_120_000_000, 2_140_000_000),
}


def reserved_seed(purpose: Literal["training", "validation", "tuning"], run_seed: int, index: int) -> int:
    """SUMO's seed for episode `index` of a run. Within one run no two indices share a seed."""
    low, high = _RANGES[purpose]
    start = int(np.random.default_rng([run_seed, low]).integers(high - low))
    return low + (start + index) % (high - low)


@contextmanager
def seeded_globals(seed: int) -> Iterator[None]:
    """Seed the global generators of Python, NumPy and torch for a user's code, and put their states back afterwards."""
    with ExitStack() as undo:
        undo.callback(random.setstate, random.getstate())
        undo.callback(np.random.set_state, np.random.get_state())  # noqa: NPY002
        random.seed(seed)
        np.random.seed(seed % 2**32)  # noqa: NPY002
        if torch := sys.modules.get("torch"):
            undo.enter_context(torch.random.fork_rng(None if torch.cuda.is_initialized() else []))
            torch.manual_seed(seed)
        else:
            sys.meta_path.insert(0, finder := _TorchSeeder(seed))
            undo.callback(sys.meta_path.remove, finder)
        yield


@dataclass(eq=False)
class _TorchSeeder:
    """Seeds torch as soon as it is imported. Importing it just in case would take seconds."""

    seed: int

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        spec: Any = PathFinder.find_spec(name) if name == "torch" else None
        if spec and spec.loader:
            run = spec.loader.exec_module
            spec.loader.exec_module = lambda torch: (run(torch), torch.manual_seed(self.seed))
        return spec
