import gc
from pathlib import Path

import click


@click.command("report")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), help="Folder for the report. Default: DIR itself.")
@click.option("--exports/--no-exports", default=True, help="Also write figures and tables as files.  [default: on]")
@click.option("--all-figures", is_flag=True, help="Write the figure files of every scenario, however many there are.")
def command(folder: Path, out: Path | None, exports: bool, all_figures: bool) -> None:
    """Turn a result into one HTML page that opens offline.

    DIR is a folder that simulate, train or compare wrote. Figures (PNG, PDF) and tables (Markdown, LaTeX, xlsx) go to
    exports/ beside the page.
    """
    from tsc.analysis.load import load

    result = load(folder)  # ahead of the slow imports, so that a wrong folder is refused at once

    from tsc.analysis.report.build import write_report

    gc.freeze()  # drawing makes much garbage, and each sweep would otherwise visit all that was imported
    report = write_report(result, (out or folder).expanduser(), exports, all_figures)
    click.echo("\n".join([*report.terms, report.answer]))
    click.echo(f"Report: {report.page}")
    if report.exports:
        click.echo(f"Figures and tables: {report.exports}")
    if report.lacks_figures:
        click.echo("Note: With so many cases, each one's figures are on the page only. --all-figures writes them too.")
