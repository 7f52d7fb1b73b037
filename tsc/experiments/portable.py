"""Let a job run on another machine: on copies of its scenario's files, which lead to one another by relative paths."""

import gzip
import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self
from xml.etree import ElementTree

from tsc.core.system import relative_path
from tsc.execution.jobs import CopyOf, driveless
from tsc.sumo.scenario import INPUT_OPTIONS, Scenario, input_attribute
from tsc.sumo.xml import element, elements, root_of


@dataclass(frozen=True)
class ScenarioJob:
    """A `PortableJob` but for its `run`."""

    scenario: Scenario

    @property
    def scenarios(self) -> tuple[Scenario, ...]:
        """All that it reads."""
        return (self.scenario,)

    @property
    def files(self) -> dict[Path, str]:
        return {path: sha for one in self.scenarios for path, sha in zip(one.files, one.hashes.values(), strict=True)}

    def portable(self, path: Path, content: bytes) -> bytes:
        return _with_relative_paths(
            next((one for one in self.scenarios if path in one.files), self.scenario), path, content
        )

    def on_copies(self, copy_of: CopyOf) -> Self:
        return replace(self, scenario=copied(self.scenario, copy_of))


def copied(scenario: Scenario, copy_of: CopyOf) -> Scenario:
    plans = tuple(replace(plan, path=copy_of(plan.path)) for plan in scenario.plans)
    return replace(scenario, config=copy_of(scenario.config), options=_relative_options(scenario), plans=plans)


def _with_relative_paths(scenario: Scenario, path: Path, content: bytes) -> bytes:
    """Outputs keep their paths, since a run sends them all to a scratch folder."""
    if path == Path(os.path.normpath(scenario.config)):
        return _configuration(scenario)
    options = set(INPUT_OPTIONS) - {"route-files", "additional-files"}  # their files name no others
    named = {Path(os.path.normpath(file)) for option in options for file in scenario.inputs(option)}
    named |= {plan.path for plan in scenario.plans}
    # Streamed first, since a route file can be too large to hold as a tree.
    if path in named or path not in scenario.files or not any(map(_absolute_inputs, elements(path))):
        return content
    root = root_of(path)
    root.extend(elements(path))
    for one, name in _absolute_inputs(root):
        one.set(name, _between_copies(path, one.attrib[name]))
    xml: bytes = ElementTree.tostring(root, "utf-8")
    return gzip.compress(xml) if path.suffix == ".gz" else xml


def _between_copies(file: Path, named: str | Path) -> str:
    return relative_path(driveless(named), driveless(file).parent)


def _absolute_inputs(top: ElementTree.Element) -> list[tuple[ElementTree.Element, str]]:
    return [
        (one, name) for one in top.iter() if (name := input_attribute(one)) and Path(one.attrib[name]).is_absolute()
    ]


def _relative_options(scenario: Scenario) -> dict[str, str]:
    """The options as SUMO read them here, with ${VARIABLES} filled in."""
    return scenario.options | {
        option: ",".join(_between_copies(scenario.config, path) for path in scenario.inputs(option))
        for option in scenario.options.keys() & INPUT_OPTIONS
    }


def _configuration(scenario: Scenario) -> bytes:
    """Without its inputs: a run names those itself, and scenarios with other routes share this file."""
    options = {option: value for option, value in scenario.options.items() if option not in INPUT_OPTIONS}
    root = element("configuration", (element(option, value=value) for option, value in options.items()))
    xml: bytes = ElementTree.tostring(root, "utf-8")
    return xml
