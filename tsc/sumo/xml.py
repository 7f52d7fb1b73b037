"""Stream SUMO's XML files, and write the few that tsc makes."""

import contextlib
import gzip
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tsc.core.errors import DiskFullError, ScenarioError

_SECONDS_PER_FIELD = (1, 60, 3600, 86400)


class UnreadableXmlError(ScenarioError):
    """A file is not well-formed."""


@contextlib.contextmanager
def open_xml(path: Path) -> Iterator[IO[Any] | gzip.GzipFile]:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            yield file
    except (ElementTree.ParseError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise UnreadableXmlError(f"'{path}' is not well-formed XML: {error}") from None
    except (ValueError, LookupError) as error:  # the encoding that it declares
        raise ScenarioError(f"Cannot read '{path}' ({error}). Save it as UTF-8.") from None


def root_of(path: Path) -> Element:
    """A file's root, without its children."""
    with open_xml(path) as file:
        _, root = next(ElementTree.iterparse(file, events=("start",)))
    return Element(root.tag, root.attrib)


def elements(path: Path, root_tag: str | None = None) -> Iterator[Element]:
    """The children of a file's root, one at a time, so that memory stays flat."""
    with open_xml(path) as file:
        events = ElementTree.iterparse(file, events=("start", "end"))
        _, root = next(events)
        if root_tag and root.tag != root_tag:
            raise ScenarioError(f"'{path}' is not a network: it holds <{root.tag}>, where SUMO needs <{root_tag}>")
        depth = 0
        for event, element in events:
            depth += 1 if event == "start" else -1
            if depth == 0:
                yield element
                root.clear()


def records(path: Path) -> Iterator[Element]:
    """The elements of a file that SUMO has just written. It says nothing when a write fails."""
    try:
        yield from elements(path)
    except UnreadableXmlError:
        raise full_disk() from None


def full_disk() -> DiskFullError:
    return DiskFullError(
        f"SUMO cannot write its records: the disk of '{tempfile.gettempdir()}' is full. "
        "Free some space, or set TMPDIR to a folder on another disk."
    )


def seconds(text: str) -> float:
    """A SUMO time: seconds, or [days:]hours:minutes:seconds."""
    fields = reversed(text.split(":"))
    return sum(float(field) * unit for field, unit in zip(fields, _SECONDS_PER_FIELD, strict=False))


def element(tag: str, children: Iterable[Element] = (), **attributes: object) -> Element:
    made = Element(tag, {name: str(value) for name, value in attributes.items() if value is not None})
    made.extend(children)
    return made


def write_elements(path: Path, root: Element, children: Iterable[Element]) -> None:
    """Write one child at a time, so that memory stays flat."""
    opening = ElementTree.tostring(root, "unicode", short_empty_elements=False).rpartition("</")[0]
    with path.open("w", encoding="utf-8") as file:
        file.write(f"{opening}\n")
        file.writelines(ElementTree.tostring(child, "unicode").rstrip() + "\n" for child in children)
        file.write(f"</{root.tag}>\n")


def as_xml(root: Element) -> bytes:
    ElementTree.indent(root, "    ")
    return bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def write_additional(path: Path, children: Iterable[Element]) -> None:
    path.write_bytes(as_xml(element("additional", children)))
