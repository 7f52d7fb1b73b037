"""SUMO's input files. Those written hold no path or time of day, so equal inputs give equal bytes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tsc.core.errors import ScenarioError
from tsc.core.files import scratch_folder
from tsc.sumo import xml
from tsc.sumo.tools import run_tool

_LARGEST_INPUT_MB = 100


def element(tag: str, children: Iterable[Element] = (), **attributes: object) -> Element:
    """An XML element with its numbers kept short. `from_` stands for `from`."""
    tidy = {
        name.rstrip("_"): f"{value:.6g}" if isinstance(value, float) else value for name, value in attributes.items()
    }
    return xml.element(tag, children, **tidy)


def read_input(path: Path, root_tag: str, what: str) -> bytes:
    """A user's XML file, plain or gzipped, once it is known to be `what`."""
    if (tag := xml.root_of(path).tag) != root_tag:
        raise ScenarioError(f"'{path}' is not {what}: it starts with <{tag}>, not <{root_tag}>")
    with xml.open_xml(path) as file:
        content = file.read(_LARGEST_INPUT_MB * 10**6 + 1)
    if len(content) > _LARGEST_INPUT_MB * 10**6:
        raise ScenarioError(f"'{path}' is over {_LARGEST_INPUT_MB} MB of XML. Cut out a smaller area.")
    return content


def netconvert(inputs: Mapping[str, bytes], *options: object) -> bytes:
    """The network that netconvert builds. `inputs` maps each file option to the content of its file."""
    with scratch_folder() as scratch:
        arguments = [*options, "--output-file", "built.net.xml", "--xml-validation", "never", "--no-warnings"]
        for option, content in inputs.items():
            Path(scratch, f"{option}.xml").write_bytes(content)
            arguments += [f"--{option}", f"{option}.xml"]
        run_tool("netconvert", arguments, cwd=Path(scratch))
        network = Path(scratch, "built.net.xml").read_bytes()
    return re.sub(rb"<!--.*?-->\s*", b"", network, count=1, flags=re.DOTALL)


def write_scenario(
    config: Path,
    network: bytes,
    demand: Iterable[Element],
    span_s: tuple[int, int],
    note: str = "",
    additional: Sequence[Element] = (),
    settings: Mapping[str, str] | None = None,
) -> Path:
    """Write a .sumocfg, with its .net.xml and .rou.xml beside it. `note` is a comment at its top.

    `settings` are further options of SUMO.
    """
    net_file, route_file = config.with_suffix(".net.xml"), config.with_suffix(".rou.xml")
    config.parent.mkdir(parents=True, exist_ok=True)
    net_file.write_bytes(network)
    # SUMO drops a flow that is out of order. Types and routes have no begin, and go first.
    in_order = sorted(demand, key=lambda entry: float(entry.get("begin", entry.get("depart", -1))))
    route_file.write_bytes(xml.as_xml(element("routes", in_order)))
    inputs = [element("net-file", value=net_file.name), element("route-files", value=route_file.name)]
    if additional:
        xml.write_additional(config.with_suffix(".add.xml"), additional)
        inputs.append(element("additional-files", value=config.with_suffix(".add.xml").name))
    times = [element("begin", value=span_s[0]), element("end", value=span_s[1])]
    root = element("configuration", [element("input", inputs), element("time", times)])
    if settings:
        root.append(element("processing", [element(name, value=value) for name, value in settings.items()]))
    if note:
        root.insert(0, ElementTree.Comment(f" {note} "))
    config.write_bytes(xml.as_xml(root))
    return config
