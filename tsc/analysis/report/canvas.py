"""What every figure shares: its style, its size, and names that stay text."""

import contextlib
import io
import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tsc.analysis.report.table import printable

INK, SOFT, RULE = "#1d2733", "#5b6672", "#e3e7eb"
FULL_IN, HALF_IN, NARROW_IN = 10.0, 4.9, 4.3
COLUMN_IN = 3.4  # one of a journal's two columns
_LONGEST_NAME = 36
_STYLE = {
    "text.parse_math": False,  # a name may hold dollar signs
    "svg.fonttype": "none",
    "svg.hashsalt": "tsc",
    "pdf.fonttype": 42,  # journals refuse Type 3
    "font.size": 9,
    "figure.figsize": (FULL_IN, FULL_IN),
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "text.color": INK,
    "axes.labelcolor": SOFT,
    "axes.edgecolor": "#9aa3ad",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titlesize": 11,  # not bold: a second font nearly doubles the time that a PDF takes
    "axes.titlelocation": "left",
    "axes.titley": 1.0,  # spares Matplotlib a search for a free place at every draw
    "axes.formatter.useoffset": False,
    "grid.color": RULE,
    "xtick.color": SOFT,
    "ytick.color": SOFT,
    "legend.frameon": False,
    "lines.linewidth": 1.7,
}


@dataclass(frozen=True)
class Chart:
    name: str  # of its files
    figure: Figure
    caption: str
    places: Sequence[tuple[float, float]] = ()  # of the signals, on a map
    for_print: bool = False  # it is also exported at the width of a column


@contextlib.contextmanager
def house_style() -> Iterator[None]:
    """Draw and save inside this. It also shuts out a user's own settings, such as passing text to TeX."""
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")  # the page uses the browser's fonts
        yield


def narrow_page() -> contextlib.AbstractContextManager[None]:
    """Inside this, figures are laid out for a phone."""
    return matplotlib.rc_context({"figure.figsize": (NARROW_IN, NARROW_IN)})


def printed_column() -> contextlib.AbstractContextManager[None]:
    """Inside this, figures are laid out at the size that a paper prints them."""
    inks: dict[Any, Any] = dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), "black")
    return matplotlib.rc_context(inks | {"figure.figsize": (COLUMN_IN, COLUMN_IN), "font.size": 8, "axes.titlesize": 9})


def plot_height_in() -> float:
    return min(3.4, 0.68 * page_width_in())


def page_width_in() -> float:
    return float(matplotlib.rcParams["figure.figsize"][0])


def figure_bytes(figure: Figure, file_format: str, dpi: int = 200, **metadata: Any) -> bytes:
    """In memory, because on a full disk Matplotlib's PDF writer hides the cause behind an error of its own."""
    undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(file_format, {})
    figure.savefig(content := io.BytesIO(), format=file_format, dpi=dpi, metadata=undated | metadata)
    return content.getvalue()


def short(name: str, length: int = _LONGEST_NAME) -> str:
    """A name that fits on an axis. Both ends are kept, since labels often differ only at one of them."""
    name = printable(name)
    return name if len(name) <= length else f"{name[: length // 2]}…{name[1 - length // 2 :]}"


def even_grid(count: int, most_columns: int) -> tuple[int, int]:
    """Rows and columns that hold `count` things with no row much shorter than the others."""
    rows = math.ceil(count / max(1, most_columns))
    return rows, math.ceil(count / rows)


def add_legend(figure: Figure, entries: Mapping[str, Artist]) -> None:
    """Below the plot, in as many columns as fit. The figure grows to hold it."""
    labels = list(map(short, entries))
    entry_in = (0.65 + 0.07 * max(map(len, labels))) * matplotlib.rcParams["font.size"] / 9
    rows, columns = even_grid(len(labels), int(figure.get_figwidth() / entry_in))
    figure.set_figheight(figure.get_figheight() + 0.2 * rows)
    legend = figure.legend(entries.values(), ["-"] * len(labels), loc="outside lower center", ncols=columns)
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set_text(label)  # set afterwards, since Matplotlib may drop a label that starts with an underscore


def new_panels(count: int, most_columns: int, row_in: float, width_in: float = FULL_IN) -> tuple[Figure, list[Axes]]:
    """A figure with `count` plots in rows of the given height."""
    rows, columns = even_grid(count, most_columns if page_width_in() > NARROW_IN else 1)
    figure = Figure(figsize=(min(width_in, page_width_in()), rows * row_in), layout="constrained")
    grid = figure.add_gridspec(rows, columns, wspace=0.05)
    return figure, [figure.add_subplot(grid[at]) for at in range(count)]
