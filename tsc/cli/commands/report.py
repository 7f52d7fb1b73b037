import gc
from typing import Any

import click

from tsc.analysis.report.request import ReportView
from tsc.cli.flags import option_flags
from tsc.core.files import matching


@click.command("report")
@click.argument("folders", metavar="DIR...", nargs=-1, required=True)
@click.option("--out", type=click.Path(), help="Folder for the report. Default: DIR itself, if there is one.")
@option_flags(ReportView)
@click.option("--exports/--no-exports", default=True, help="Also write figures and tables as files.  [default: on]")
@click.option("--all-figures", is_flag=True, help="Write the figure files of every scenario, however many there are.")
def command(folders: tuple[str, ...], out: str | None, **flags: Any) -> None:
    """Turn results into one HTML page that opens offline.

    Each DIR is a folder that simulate, train or compare wrote. Several comparisons are tested as one, and training
    runs that differ only in their seed become one curve with a band. Figures (PNG, PDF) and tables (CSV, Markdown,
    LaTeX, xlsx) go to exports/ beside the page.
    """
    from tsc.api.report import report

    gc.set_threshold(50_000)  # drawing makes much garbage, and each sweep visits all that was imported
    found = [path for pattern in folders for path in matching(pattern)]
    written = report(*found, out=out or (found[0] if len(found) == 1 else None), **flags)
    click.echo("\n".join([*written.terms, written.answer]))
    click.echo(f"Report: {written.page}")
    if written.exports:
        click.echo(f"Figures and tables: {written.exports}")
    if written.lacks_figures:
        click.echo("Note: With so many cases, each one's figures are on the page only. --all-figures writes them too.")
