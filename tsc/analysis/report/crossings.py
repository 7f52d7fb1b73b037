"""Pedestrians and their waits at each crossing."""

from tsc.analysis.report.cases import Case
from tsc.analysis.report.exports import Exporter
from tsc.analysis.report.network import crossing_names
from tsc.analysis.report.page import Topic
from tsc.analysis.report.table import CONTROLLER, Cells, Column, Marked, ReportTable, printable

MOST_ROWS = 120
_MEASURES = {
    "walkers": Column("Pedestrians", 0),
    "mean_wait_s": Column("Mean wait (s)", 0),
    "max_wait_s": Column("Longest wait (s)", 0),
}


def crossings_topic(case: Case, controllers: list[str], exporter: Exporter) -> Topic | None:
    """None where nobody crossed, and for results of an earlier release, which lack the table."""
    if not (case.network and case.episodes.walkers.any() and case.has("crossings")):
        return None
    first = case.episodes.episode.iloc[0]
    places = case.read(first, "crossings", "signal", "crossing")
    means = {name: case.means(name, "crossings", list(_MEASURES), first) for name in controllers if len(places)}
    if not any(own.walkers.any() for own in means.values()):
        return None
    streets = case.network.street_names
    known = {edge: name for signal in case.network.signals for edge, name in crossing_names(signal, streets).items()}
    names = [known.get(edge, edge) for edge in places.crossing]

    def table(shown: list[int]) -> ReportTable:
        rows: list[Cells] = [
            {Column("Signal"): Marked(places.signal[at], "place"), Column("Crossing"): names[at]}
            | {CONTROLLER: case.label(name)}
            | {column: own[measure][at] for measure, column in _MEASURES.items()}
            for at in shown
            for name, own in means.items()
        ]
        note = "Waits are at the curb, to within 2 s." + " Each figure is a mean over the episodes." * bool(
            case.baseline
        )
        return ReportTable.of("crossings", "Pedestrians at each crossing", rows, note)

    verb = "averages" if len(case.episodes) > len(means) else "is"
    lines = [
        f"Under {name}, the longest wait {verb} {own.max_wait_s[at]:.0f} s: {names[at]}, at signal {places.signal[at]}."
        for name, own in means.items()
        for at in own.max_wait_s.dropna().nlargest(1).index
    ]
    everything = list(range(len(places)))
    exporter.table(table(everything))
    longest_s = {at: max(own.max_wait_s.fillna(0)[at] for own in means.values()) for at in everything}
    shown = sorted(sorted(everything, key=longest_s.__getitem__, reverse=True)[: max(1, MOST_ROWS // len(means))])
    if len(shown) < len(places):
        lines.append(f"This page lists the {len(shown)} crossings with the longest waits; the exported table has all.")
    return Topic("Crossings", "\n".join(map(printable, lines)), tables=[table(shown)])
