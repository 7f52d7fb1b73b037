"""Figures as SVG, PNG and PDF, and tables as CSV, Markdown, LaTeX and xlsx. A name stays text whatever it holds."""

import base64
import html
import io
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tsc.analysis.report.canvas import HALF_IN, Chart, figure_bytes, narrow_page, printed_column
from tsc.analysis.report.network import Point
from tsc.analysis.report.page import Picture
from tsc.analysis.report.table import CONTROLLER, Column, Legend, ReportTable, printable, value_of
from tsc.controllers.interface import NONE
from tsc.storage.batch_columns import COMPARISON_FILE
from tsc.storage.tables import write_csv

_MARKDOWN_SPECIAL = re.compile(r"[\\`*_\[\]|~$]")
_LATEX_SPECIAL = str.maketrans(
    {letter: f"\\{letter}" for letter in "#$%&_{}"}
    | {letter: f"{{{letter}}}" for letter in "[]*"}  # after a row's \\ these would be its arguments
    # As text, these come from a font that many installations have only as a bitmap, which journals refuse.
    | {"±": r"$\pm$", "†": r"$^\dagger$", "‡": r"$^\ddagger$", "§": r"$^\mathsection$"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
    }
)
_ROWS_ON_A_PAGE = 34
_TITLE_WIDTH = 10
_LONGEST_LINE = 26  # characters
_SHEET_NAME_LENGTH = 31
_WIDEST_COLUMN = 40


@dataclass(frozen=True)
class Exporter:
    folder: Path | None  # None makes the page alone
    legend: Legend = field(default_factory=dict)
    prefix: str = ""  # of file names and of table titles, where there are several cases
    subject: str = ""
    figure_files: bool = True
    _tables: list[ReportTable] = field(default_factory=list)

    @property
    def exports_figures(self) -> bool:
        return self.figure_files and self.folder is not None

    def pictures(self, *drawings: Callable[[], Chart | None]) -> list[Picture]:
        """For the page. A wide chart is drawn a second time, for phones."""
        pictures = []
        for draw in drawings:
            if not (chart := draw()):
                continue
            is_wide, layouts = chart.figure.get_figwidth() > HALF_IN, [chart]
            if is_wide and self.figure_files:
                with narrow_page():
                    layouts += filter(None, [draw()])
            wide, *narrow = (base64.b64encode(figure_bytes(one.figure, "svg")).decode() for one in layouts)
            marks = [_marks(layout) for layout in layouts if layout.places]
            pictures.append(Picture(chart.name, chart.caption, wide, "".join(narrow), is_wide and not narrow, marks))
            chart.figure.set_layout_engine(None)  # the layout is settled, and need not be worked out for each format
            self.figure(chart)
            if chart.for_print and self.exports_figures:
                with printed_column():
                    self.figure(draw(), "-column")
        return pictures

    def figure(self, chart: Chart | None, suffix: str = "") -> None:
        for kind in ("png", "pdf") if self.exports_figures else ():
            if chart:
                self._path("figures", f"{chart.name}{suffix}.{kind}").write_bytes(figure_bytes(chart.figure, kind))

    def table(self, table: ReportTable) -> ReportTable:
        """Export a table, and hand it back for the page."""
        if self.folder:
            title = f"{table.title}: {self.subject}" if self.subject else table.title
            named = replace(table, name=self.prefix + table.name, title=title, legend=self._legend_of(table))
            self._tables.append(named)
            _write_csv(self._path("tables", f"{table.name}.csv"), named)
            self._path("tables", f"{table.name}.md").write_text(markdown(named), encoding="utf-8")
            self._path("tables", f"{table.name}.tex").write_text(latex(named), encoding="utf-8")
        return table

    def _legend_of(self, table: ReportTable) -> Legend:
        """The controllers that a table has a row for, or else all. The table that describes them needs none."""
        if {column.title for column in table.columns} >= {title for own in self.legend.values() for title in own}:
            return {}
        named = {value_of(row[table.columns.index(CONTROLLER)]) for row in table.rows if CONTROLLER in table.columns}
        own = {name: fields for name, fields in self.legend.items() if printable(name) in named}
        return own if len(own) == len(named) > 0 else self.legend

    def comparison(self, rows: list[Any]) -> None:
        """The rows of `comparison.csv` for every metric, each with what its controller is."""
        if self.folder and rows:
            described = [
                row | {key.lower(): text for key, text in self.legend[row["controller"]].items()} for row in rows
            ]
            write_csv(self._path("", COMPARISON_FILE), described[0], described)

    def finish(self) -> None:
        if self.folder:
            write_workbook(self._path("", "tables.xlsx"), self._tables)

    def _path(self, kind: str, name: str) -> Path:
        assert self.folder
        (self.folder / kind).mkdir(parents=True, exist_ok=True)
        return self.folder / kind / (self.prefix + name)


def _marks(chart: Chart) -> list[list[Point]]:
    to_figure = [axes.transData - chart.figure.transFigure for axes in chart.figure.axes]
    shares = ([panel.transform(place).tolist() for panel in to_figure] for place in chart.places)
    return [[(round(100 * x, 1), round(100 - 100 * y, 1)) for x, y in own] for own in shares]


def _described(table: ReportTable) -> list[str]:
    """A sentence for each controller. A rule has no reward and no training, which goes without saying."""
    sentences = []
    for name, fields in table.legend.items():
        (_, form), *others = fields.items()
        said = [f"{key.lower()}: {text}" for key, text in others if text != NONE or key not in ("Reward", "Training")]
        sentences.append(f"{name}: {form} ({'; '.join(said)}).")
    return sentences


def _flat(table: ReportTable) -> tuple[list[str], list[list[tuple[str | float | None, Column]]]]:
    """Titles and unrounded values, with an interval in two columns."""
    ends = {True: (", low", ", high"), False: ("",)}
    rows = [
        [
            (part, column)
            for column, value in zip(table.columns, map(value_of, row), strict=True)
            for part in (value if isinstance(value, tuple) else (value,) * len(ends[column.interval]))
        ]
        for row in table.rows
    ]
    return [column.title + end for column in table.columns for end in ends[column.interval]], rows


def _write_csv(path: Path, table: ReportTable) -> None:
    """A row of one controller ends in what that is. Otherwise the first row describes them all."""
    titles, flat = _flat(table)
    rows = [{title: value for title, (value, _) in zip(titles, row, strict=True)} for row in flat]
    legend = {printable(name): fields for name, fields in table.legend.items()}
    if all(row.get(CONTROLLER.title) in legend for row in rows):
        rows = [row | legend[str(row[CONTROLLER.title])] for row in rows]
    elif legend:
        rows[0]["Controllers"] = " ".join(_described(table))
    write_csv(path, rows[0] if rows else titles, rows)


def _markdown_text(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", html.escape(printable(text), quote=False))


def markdown(table: ReportTable) -> str:
    header = [_markdown_text(column.title) for column in table.columns]
    rule = [":--" if column.digits is None else "--:" for column in table.columns]
    body = [list(map(_markdown_text, row)) for row in table.shown_rows()]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))
    legend = "\n".join(f"- {_markdown_text(sentence)}" for sentence in _described(table))
    blocks = f"**{_markdown_text(table.title.strip())}**", lines, _markdown_text(table.note), legend
    return "\n\n".join(filter(None, blocks)) + "\n"


def _latex_text(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", printable(text).translate(_LATEX_SPECIAL))


def _latex_cell(column: Column, text: str) -> str:
    return _latex_text(text) if column.digits is None else _latex_text(text).replace("-", "$-$")


def _latex_title(column: Column) -> str:
    """In short lines, or the titles alone would make the table wider than a page."""
    lines = textwrap.wrap(printable(column.title), _TITLE_WIDTH, break_long_words=False)
    stacked = r" \\ ".join(map(_latex_text, lines))
    return rf"\begin{{tabular}}[b]{{@{{}}{_alignment(column)}@{{}}}}{stacked}\end{{tabular}}"


def _alignment(column: Column) -> str:
    return "l" if column.digits is None else "r"


def _body_alignment(column: Column, table: ReportTable) -> str:
    """Sentences wrap, or the table would be scaled down to nothing."""
    lengths = [
        max((len(column.show(row[at])) for row in table.rows), default=0) for at, column in enumerate(table.columns)
    ]
    if column.digits is not None or (length := lengths[table.columns.index(column)]) <= _LONGEST_LINE:
        return _alignment(column)
    return rf">{{\raggedright\arraybackslash}}p{{{min(14, max(8, length // 9))}em}}"


def latex(table: ReportTable) -> str:
    """A float that is scaled down if wider than the text, or a longtable if longer than a page."""
    alignment = "".join(_body_alignment(column, table) for column in table.columns)
    array = "array," * ("p{" in alignment)
    caption = rf"\caption{{{_latex_text(f'{table.title}. {table.note}'.strip())}}}"
    caption += rf"\label{{tab:{table.name}}}"
    head = [r"\toprule", " & ".join(map(_latex_title, table.columns)) + r" \\", r"\midrule"]
    body = [" & ".join(map(_latex_cell, table.columns, row, strict=True)) + r" \\" for row in table.shown_rows()]
    legend = [f"{_latex_text(sentence)}\\par" for sentence in _described(table)]
    below = [r"\par\smallskip{\footnotesize\raggedright", *legend, "}"] if legend else []
    if len(body) + min(len(body), 3 * len(legend)) > _ROWS_ON_A_PAGE:
        start = [
            rf"% \usepackage{{{array}booktabs,longtable}}",
            r"{\scriptsize\setlength{\tabcolsep}{3pt}",
            rf"\begin{{longtable}}{{{alignment}}}",
            caption + r" \\",
        ]
        lines = [*start, *head, r"\endfirsthead", *head, r"\endhead", *body, r"\bottomrule", r"\end{longtable}}"]
        lines += below
    else:
        fit = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
        start = [
            rf"% \usepackage{{{array}booktabs,graphicx}}",
            r"\begin{table}",
            r"\centering",
            caption,
            r"\smallskip",
            fit,
        ]
        tabular = [rf"\begin{{tabular}}{{{alignment}}}", *head, *body, r"\bottomrule", r"\end{tabular}}"]
        lines = [*start, *tabular, *below, r"\end{table}"]
    return "\n".join(lines) + "\n"


def write_workbook(path: Path, tables: Sequence[ReportTable]) -> None:
    """One sheet for each table. Numbers keep their full precision, and an interval takes two columns."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for number, table in enumerate(tables, start=1):
        _fill(workbook.create_sheet(f"{number} {table.name}"[:_SHEET_NAME_LENGTH]), table)
    workbook.save(content := io.BytesIO())
    path.write_bytes(content.getvalue())  # on a full disk, openpyxl would print a traceback of its own


def _fill(sheet: Worksheet, table: ReportTable) -> None:
    def cell(value: str | float | None, digits: int | None = None, bold: bool = False) -> SheetCell:
        """`append` gives it its place."""
        made = SheetCell(sheet, row=1, column=1, value=printable(value) if isinstance(value, str) else value)
        if isinstance(value, str):
            made.data_type = "s"  # openpyxl takes text that starts with = for a formula, and #N/A for an error
        elif digits:
            made.number_format = "0." + "0" * digits
        if bold:
            made.font = Font(bold=True)
        return made

    titles, rows = _flat(table)
    sheet.append([cell(table.title, bold=True)])
    sheet.append([cell(" ".join([table.note, *_described(table)]).strip())])
    sheet.append([cell(title, bold=True) for title in titles])
    for row in rows:
        sheet.append([cell(value, column.digits_for(value)) for value, column in row])
    for at, title in enumerate(titles, start=1):
        sheet.column_dimensions[get_column_letter(at)].width = min(_WIDEST_COLUMN, max(16, len(title) + 2))
    sheet.freeze_panes = "A4"
