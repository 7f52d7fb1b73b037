"""The scenarios of an environment."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tsc.core.errors import OptionError, ScenarioError
from tsc.core.files import scratch_folder
from tsc.core.system import available_cores
from tsc.experiments.scenario_list import load_or_generate, one_by_one
from tsc.scenarios.planned import under_plan
from tsc.sumo.conditions import Conditions
from tsc.sumo.launch import check_network
from tsc.sumo.scenario import Scenario
from tsc.sumo.study_area import StudyArea, read_study_area

type ScenarioName = str | os.PathLike[str]
type Scenarios = ScenarioName | Iterable[ScenarioName] | None


def references_in(scenarios: Scenarios) -> list[str]:
    given = list(scenarios) if isinstance(scenarios, Iterable) and not isinstance(scenarios, str) else [scenarios or ""]
    if not given or not all(isinstance(one, str | os.PathLike) for one in given):
        raise OptionError(f"A scenario is a name or a path, or a list of them, not {scenarios!r:.80}")
    return one_by_one(os.fspath(one) for one in given)


class Catalogue:
    """Loads each scenario once. One that was generated is made again if its files have gone, as after `close`."""

    def __init__(self, scenarios: Scenarios) -> None:
        self.references = references_in(scenarios)
        self._loaded: dict[str, Scenario] = {}
        self._scratch: TemporaryDirectory[str] | None = None
        self._load(self.references)

    def __getstate__(self) -> dict[str, Any]:
        """A copy generates its own scenarios, since this one may be closed first."""
        scratch = self._scratch.name if self._scratch else ""
        kept = {name: one for name, one in self._loaded.items() if not (scratch and one.config.is_relative_to(scratch))}
        return vars(self) | {"_loaded": kept, "_scratch": None}

    def _load(self, references: list[str]) -> None:
        scratch = self._scratch = self._scratch or scratch_folder()

        def load(reference: str) -> None:
            self._loaded[reference] = scenario = load_or_generate(reference, Path(scratch.name))
            check_network(scenario)  # a network that SUMO refuses fails here, and not at some later reset

        with ThreadPoolExecutor(available_cores()) as threads:  # SUMO's programs do most of the work
            list(threads.map(load, dict.fromkeys(references)))

    def scenario(self, reference: str) -> Scenario:
        if reference not in self._loaded or not self._loaded[reference].config.is_file():
            self._load([reference])
        return self._loaded[reference]

    def area(self, reference: str, conditions: Conditions) -> StudyArea:
        area = read_study_area(under_plan(self.scenario(reference), conditions.plan, conditions), conditions)
        if not area.layout.signals:
            raise ScenarioError(f"'{area.scenario.name}' has no signal to control")
        return area

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
        self._scratch = None
