"""A scenario's files with relative paths only, so that their copies on another machine lead to one another."""

import gzip
import os
from pathlib import Path
from xml.etree import ElementTree

from tsc.core.system import relative_path
from tsc.execution.jobs import driveless
from tsc.sumo.scenario import INPUT_OPTIONS, Scenario, input_attribute
from tsc.sumo.xml import element, elements, root_of


def with_relative_paths(scenario: Scenario, path: Path, content: bytes) -> bytes:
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


def _configuration(scenario: Scenario) -> bytes:
    """Written from the options as SUMO read them here, with ${VARIABLES} filled in."""
    options = dict(scenario.options)
    for option in options.keys() & INPUT_OPTIONS:
        paths = (_between_copies(scenario.config, path) for path in scenario.inputs(option))
        options[option] = ",".join(paths).replace("%", "%25")  # SUMO decodes file names as it would a URL
    root = element("configuration", (element(option, value=value) for option, value in options.items()))
    xml: bytes = ElementTree.tostring(root, "utf-8")
    return xml
