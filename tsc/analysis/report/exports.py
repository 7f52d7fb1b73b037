"""Figures as SVG, PNG and PDF, and tables as Markdown, LaTeX and xlsx. A name stays text whatever it holds."""

import base64
import html
import io
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tsc.analysis.report.canvas import HALF_IN, Chart, figure_bytes, narrow_page
from tsc.analysis.report.network import Point
from tsc.analysis.report.page import Picture
from tsc.analysis.report.table import Column, ReportTable, printable, value_of

_MARKDOWN_SPECIAL = re.compile(r"[\\`*_\[\]|~$]")
_LATEX_SPECIAL = str.maketrans(
    {letter: f"\\{letter}" for letter in "#$%&_{}"}
    | {letter: f"{{{letter}}}" for letter in "[]*"}  # after a row's \\ these would be its arguments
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
_ROWS_ON_A_PAGE = 40
_TITLE_WIDTH = 10
_SHEET_NAME_LENGTH = 31
_WIDEST_COLUMN = 40


@dataclass(frozen=True)
class Exporter:
    folder: Path | None  # None makes the page alone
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
        return pictures

    def figure(self, chart: Chart | None) -> None:
        for kind in ("png", "pdf") if self.exports_figures else ():
            if chart:
                self._path("figures", f"{chart.name}.{kind}").write_bytes(figure_bytes(chart.figure, kind))

    def table(self, table: ReportTable) -> ReportTable:
        """Export a table, and hand it back for the page."""
        if self.folder:
            title = f"{table.title}: {self.subject}" if self.subject else table.title
            self._tables.append(named := replace(table, name=self.prefix + table.name, title=title))
            self._path("tables", f"{table.name}.md").write_text(markdown(named), encoding="utf-8")
            self._path("tables", f"{table.name}.tex").write_text(latex(named), encoding="utf-8")
        return table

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


def _markdown_text(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", html.escape(printable(text), quote=False))


def markdown(table: ReportTable) -> str:
    header = [_markdown_text(column.title) for column in table.columns]
    rule = [":--" if column.digits is None else "--:" for column in table.columns]
    body = [list(map(_markdown_text, row)) for row in table.shown_rows()]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))
    return f"**{_markdown_text(table.title.strip())}**\n\n{lines}\n\n{_markdown_text(table.note)}".rstrip() + "\n"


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


def latex(table: ReportTable) -> str:
    """A float that is scaled down if wider than the text, or a longtable if longer than a page."""
    alignment = "".join(map(_alignment, table.columns))
    caption = rf"\caption{{{_latex_text(f'{table.title}. {table.note}'.strip())}}}"
    head = [r"\toprule", " & ".join(map(_latex_title, table.columns)) + r" \\", r"\midrule"]
    body = [" & ".join(map(_latex_cell, table.columns, row, strict=True)) + r" \\" for row in table.shown_rows()]
    if len(body) > _ROWS_ON_A_PAGE:
        start = [
            r"% \usepackage{booktabs,longtable}",
            r"{\scriptsize\setlength{\tabcolsep}{3pt}",
            rf"\begin{{longtable}}{{{alignment}}}",
            caption + r" \\",
        ]
        lines = [*start, *head, r"\endfirsthead", *head, r"\endhead", *body, r"\bottomrule", r"\end{longtable}}"]
    else:
        fit = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
        start = [r"% \usepackage{booktabs,graphicx}", r"\begin{table}", r"\centering", caption, fit]
        tabular = [rf"\begin{{tabular}}{{{alignment}}}", *head, *body, r"\bottomrule", r"\end{tabular}}"]
        lines = [*start, *tabular, r"\end{table}"]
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

    titles = [
        column.title + end for column in table.columns for end in ((", low", ", high") if column.interval else ("",))
    ]
    sheet.append([cell(table.title, bold=True)])
    sheet.append([cell(table.note)])
    sheet.append([cell(title, bold=True) for title in titles])
    for row in table.rows:
        cells = []
        for column, value in zip(table.columns, map(value_of, row), strict=True):
            values = value if isinstance(value, tuple) else (value,) * (2 if column.interval else 1)
            cells += [cell(part, column.digits_for(part)) for part in values]
        sheet.append(cells)
    for at, title in enumerate(titles, start=1):
        sheet.column_dimensions[get_column_letter(at)].width = min(_WIDEST_COLUMN, max(16, len(title) + 2))
    sheet.freeze_panes = "A4"
