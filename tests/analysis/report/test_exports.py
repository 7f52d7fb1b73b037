import openpyxl
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from tests.analysis.hostile import HTML_LABEL, TEX_LABEL
from tsc.analysis.frames import read_frame
from tsc.analysis.report import exports
from tsc.analysis.report.table import Column, ReportTable


def table_of(*names):
    return ReportTable(
        "t", "Title", [Column("Name"), Column("Change", 1, signed=True)], [[name, -1.5] for name in names]
    )


def test_every_figure_and_table_is_written(report):
    for name in ("ranking", "delay-distribution", "queues", "map", "timeline"):
        with Image.open(report.exports / "figures" / f"{name}.png") as image:
            assert len(image.getcolors(1 << 24)) > 50
        pdf = (report.exports / "figures" / f"{name}.pdf").read_bytes()
        assert pdf.startswith(b"%PDF")
        assert b"/Type3" not in pdf
    names = (
        "terms",
        "results",
        "controllers",
        "ranking",
        "measures",
        "people",
        "approaches",
        "level-of-service",
        "movements",
        "movement-level-of-service",
        "worse-approaches",
    )
    written = {path.name for path in (report.exports / "tables").iterdir()}
    assert written == {f"{name}.{kind}" for name in names for kind in ("csv", "md", "tex")}
    for name in set(names) - {"controllers"}:
        for kind in ("csv", "md", "tex"):
            assert "teacher" in (report.exports / "tables" / f"{name}.{kind}").read_text().lower()
    with Image.open(report.exports / "figures" / "ranking-column.png") as image:
        assert image.width == 3.4 * 200


def test_the_csv_files_hold_the_tests_and_say_what_each_row_is(batch, report):
    ranking = read_frame(report.exports / "tables/ranking.csv", {"Controller": str}).set_index("Controller")
    exported = read_frame(report.exports / "comparison.csv", {"controller": str}).set_index("controller")
    for row in batch.comparison[1:].itertuples():
        own, described = ranking.loc[row.controller], batch.run["descriptions"][row.controller]
        assert float(own["95% interval of change, low"]) == pytest.approx(row.difference_low)
        assert float(own["p (Holm)"]) == pytest.approx(row.p_holm) == exported.p_holm[row.controller]
        assert (own.Form, own.Sensors) == (described["form"], exported.sensors[row.controller])


def test_the_workbook_has_the_comparisons_numbers_and_no_formula(batch, report):
    workbook = openpyxl.load_workbook(report.exports / "tables.xlsx")
    assert {cell.data_type for sheet in workbook for row in sheet for cell in row} <= {"s", "n", "inlineStr"}
    rows = {row[0]: row[1:4] for row in workbook["1 ranking"].iter_rows(min_row=4, values_only=True)}
    for row in batch.comparison.itertuples():
        assert rows[row.controller] == pytest.approx((row.mean, row.ci_low, row.ci_high))


def test_a_workbook_takes_control_characters_and_error_codes(tmp_path):
    exports.write_workbook(tmp_path / "t.xlsx", [table_of("a\x01b", "#N/A")])
    cells = openpyxl.load_workbook(tmp_path / "t.xlsx").active["A"][3:]
    assert [(cell.value, cell.data_type) for cell in cells] == [("a b", "s"), ("#N/A", "s")]


def test_a_markdown_parser_reads_names_as_text():
    names = [HTML_LABEL, TEX_LABEL, "`a` ~~b~~ &amp; \\", "![a](b)"]
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(exports.markdown(table_of(*names)))
    cells = [[(part.type, part.content) for part in token.children] for token in tokens if token.type == "inline"]
    assert cells[3::2] == [[("text", name)] for name in names]


def test_latex_gets_no_command_from_a_name():
    text = exports.latex(table_of(r"\input{x}", "[1] *a_b & 5% #$", "^^5c~\n\n--"))
    assert r"\textbackslash{}input\{x\} & $-$1.5 \\" in text
    assert r"{[}1{]} {*}a\_b \& 5\% \#\$ & " in text
    assert r"\textasciicircum{}\textasciicircum{}5c\textasciitilde{}  -{}- & " in text
    assert r"\begin{longtable}" in exports.latex(table_of(*"x" * 50))
