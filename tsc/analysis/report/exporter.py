"""Turn figures into pictures for the page, and write figures and tables as files."""

import base64
from dataclasses import dataclass, field, replace
from pathlib import Path

from tsc.analysis.report import exports
from tsc.analysis.report.canvas import Chart, figure_bytes
from tsc.analysis.report.page import Picture
from tsc.analysis.report.table import ReportTable

WORKBOOK_FILE = "tables.xlsx"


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

    def pictures(self, *charts: Chart | None) -> list[Picture]:
        return [self._picture(chart) for chart in charts if chart]

    def _picture(self, chart: Chart) -> Picture:
        svg = base64.b64encode(figure_bytes(chart.figure, "svg")).decode()
        chart.figure.set_layout_engine(None)  # the layout is settled, and need not be worked out for each format
        for kind in ("png", "pdf") if self.exports_figures else ():
            self._path("figures", f"{chart.name}.{kind}").write_bytes(figure_bytes(chart.figure, kind))
        return Picture(chart.name, chart.caption, svg)

    def table(self, table: ReportTable) -> ReportTable:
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
