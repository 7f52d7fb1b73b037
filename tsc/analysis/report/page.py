"""What a page is made of, and its HTML."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import jinja2

from tsc.analysis.report.network import Point
from tsc.analysis.report.table import Marked, ReportTable
from tsc.core.arrays import Row

_ASSETS = Path(__file__).parent / "assets"
_SCRIPTS = ("data.js", "tables.js", "timeline.js", "coordination.js", "replay.js", "page.js")


@dataclass(frozen=True)
class Picture:
    name: str
    caption: str
    svg_base64: str
    narrow_base64: str  # the same, laid out for a phone
    is_wide: bool  # it lacks such a layout and needs one, so a phone scrolls it
    marks: list[list[list[Point]]]  # by layout and signal: where it lies in each panel, in percent from the top left


@dataclass(frozen=True)
class Topic:
    title: str
    text: str = ""  # a paragraph on each line
    pictures: Sequence[Picture] = ()
    side_by_side: bool = False
    tables: Sequence[ReportTable] = ()
    folded: Sequence[ReportTable] = ()
    player: Literal["timeline", "coordination", "replay"] | None = None


@dataclass(frozen=True)
class Part:
    """A case, a training run, or the overview of several cases."""

    title: str
    answer: list[str]
    cautions: list[str]
    topics: list[Topic]
    players: Row | None = None  # what the scripts show


def render(template: Path, to: Path, **values: Any) -> None:
    """Fill in an HTML template. Every value is escaped."""
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.tests["marked"] = lambda cell: isinstance(cell, Marked)
    jinja.filters["figure"] = lambda value, form="g": "" if value is None else format(value, form)
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    jinja.get_template(template.name).stream(values).dump(str(to), encoding="utf-8")


def write_page(path: Path, **values: Any) -> None:
    """The page's policy allows its own script and nothing else, so a browser itself keeps it offline."""
    script = "\n".join((_ASSETS / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    render(_ASSETS / "page.html", path, script=script, script_hash=script_hash, **values)
