"""Turn figures into pictures for the page, and write figures and tables as files."""

import base64
import io
from dataclasses import dataclass, field, replace
from pathlib import Path

from tsc.analysis.report import exports
from tsc.analysis.report.canvas import Chart
from tsc.analysis.report.page import Picture
from tsc.analysis.report.table import Table

WORKBOOK_FILE = "tables.xlsx"
_PNG_DPI = 200


@dataclass(frozen=True)
class Exporter:
    folder: Path | None  # None makes the page alone
    prefix: str = ""  # of file names and of table titles, where there are several cases
    subject: str = ""
    figure_files: bool = True
    _tables: list[Table] = field(default_factory=list)

    @property
    def exports_figures(self) -> bool:
        return self.figure_files and self.folder is not None

    def pictures(self, *charts: Chart | None) -> list[Picture]:
        return [self._picture(chart) for chart in charts if chart]

    def _picture(self, chart: Chart) -> Picture:
        svg = io.BytesIO()
        chart.figure.savefig(svg, format="svg", dpi=_PNG_DPI, metadata={"Date": None})
        chart.figure.set_layout_engine(None)  # the layout is settled, and need not be worked out for each format
        if self.exports_figures:
            chart.figure.savefig(self._path("figures", f"{chart.name}.png"), dpi=_PNG_DPI)
            pdf = io.BytesIO()  # on a full disk, matplotlib's PDF writer hides the cause behind an error of its own
            chart.figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
            self._path("figures", f"{chart.name}.pdf").write_bytes(pdf.getvalue())
        return Picture(chart.name, chart.caption, base64.b64encode(svg.getvalue()).decode())

    def table(self, table: Table) -> Table:
        """Export a table, and hand it back for the page."""
        if self.folder:
            title = f"{table.title}: {self.subject}" if self.subject else table.title
            self._tables.append(named := replace(table, name=self.prefix + table.name, title=title))
            self._path("tables", f"{table.name}.md").write_text(exports.markdown(named), encoding="utf-8")
            self._path("tables", f"{table.name}.tex").write_text(exports.latex(named), encoding="utf-8")
        return table

    def finish(self) -> None:
        if self.folder:
            exports.write_workbook(self._path("", WORKBOOK_FILE), self._tables)

    def _path(self, kind: str, name: str) -> Path:
        assert self.folder
        (self.folder / kind).mkdir(parents=True, exist_ok=True)
        return self.folder / kind / (self.prefix + name)
