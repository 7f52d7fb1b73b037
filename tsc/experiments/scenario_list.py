"""Lists of scenarios, in which `varied/A-B` stands for the generated scenarios of those seeds, and `*` for files."""

import re
from collections.abc import Iterable
from concurrent.futures import Future
from itertools import product
from pathlib import Path

from tsc.core.errors import OptionError
from tsc.core.files import matching
from tsc.core.wording import listed
from tsc.execution.workers import Pool
from tsc.scenarios.planned import under_plan
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import DEFAULT_SCENARIO, Scenario, load_scenario, reference_parts

_MOST_GENERATED = 20_000
_VARIED = re.compile(r"varied/(\d+)(?:-(\d+))?")


def one_by_one(references: Iterable[str]) -> list[str]:
    """With each range of generated scenarios, and each wildcard, spelt out."""
    spelt = []
    for reference in references:
        if seeds := _VARIED.fullmatch(reference):
            numbers = range(int(seeds[1]), int(seeds[2] or seeds[1]) + 1)
            if not 0 < len(numbers) <= _MOST_GENERATED:
                raise OptionError(f"'{reference}' must name between 1 and {_MOST_GENERATED:,} seeds")
            spelt += [f"varied/{number}" for number in numbers]
        else:
            spelt += map("+".join, product(*map(matching, reference_parts(reference))))
    return spelt or [DEFAULT_SCENARIO]


def in_brief(names: Iterable[str]) -> str:
    """As a sentence lists them, with generated scenarios of consecutive seeds as a range again."""
    runs: list[list[str]] = []
    for name in names:
        if runs and (seed := _VARIED.fullmatch(name)) and runs[-1][-1] == f"varied/{int(seed[1]) - 1}":
            runs[-1].append(name)
        else:
            runs.append([name])
    return listed(first + "".join(f"-{last.removeprefix('varied/')}" for last in rest[-1:]) for first, *rest in runs)


def load_or_generate(reference: str, scratch: Path) -> Scenario:
    """As `load_scenario`, and `varied/N` is generated in `scratch`."""
    if not (seed := _VARIED.fullmatch(reference)):
        return load_scenario(reference)
    from tsc.scenarios.varied import varied_scenario

    folder = scratch / seed[1]
    folder.mkdir(parents=True, exist_ok=True)
    scenario = load_scenario(varied_scenario(int(seed[1]), folder))
    return Scenario(reference, scenario.config, scenario.options)


def load_scenarios(references: Iterable[str], conditions: Conditions, scratch: Path, pool: Pool) -> list[Scenario]:
    """All of a list, under the plan that the conditions name."""
    loading = [
        pool.submit(load_or_generate, reference, scratch) if _VARIED.fullmatch(reference) else load_scenario(reference)
        for reference in one_by_one(references)
    ]
    loaded = [found.result() if isinstance(found, Future) else found for found in loading]
    return [under_plan(scenario, conditions.plan, conditions) for scenario in loaded]
