"""Longitude and latitude as places in a network."""

from collections.abc import Sequence
from pathlib import Path

from tsc.core.files import scratch_folder
from tsc.scenarios.sumo_files import element
from tsc.sumo.tools import run_tool
from tsc.sumo.xml import as_xml, records


def project(network: bytes, degrees: Sequence[tuple[object, object]]) -> list[complex]:
    """East + north * 1j in metres for each longitude and latitude, by the network's own projection."""
    points = [element("poi", id=number, lon=lon, lat=lat) for number, (lon, lat) in enumerate(degrees)]
    if not points:
        return []
    with scratch_folder() as scratch:
        Path(scratch, "net.xml").write_bytes(network)
        Path(scratch, "degrees.xml").write_bytes(as_xml(element("additional", points)))
        files = ["--net-file", "net.xml", "--xml-files", "degrees.xml", "--output-file", "metres.xml"]
        run_tool("polyconvert", [*files, "--xml-validation", "never"], cwd=Path(scratch))
        placed = (point.attrib for point in records(Path(scratch, "metres.xml")) if point.tag == "poi")
        metres = {int(point["id"]): complex(float(point["x"]), float(point["y"])) for point in placed}
    return [metres[number] for number in range(len(points))]
