"""Gather the topics of a case, and of the overview of several cases."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pandas as pd

from tsc.analysis.report import answers, approach_tables, maps, movements, paper, progression, ranking, traffic
from tsc.analysis.report.approach_tables import ESTIMATE
from tsc.analysis.report.approaches import Approaches, read_approaches
from tsc.analysis.report.cases import Case
from tsc.analysis.report.crossings import crossings_topic
from tsc.analysis.report.exports import Exporter
from tsc.analysis.report.network import movement_groups
from tsc.analysis.report.page import Part, Topic
from tsc.analysis.report.recordings import Recordings, page_data
from tsc.analysis.report.table import CONTROLLER, Cells, ReportTable, printable
from tsc.core.arrays import Row
from tsc.core.wording import counted, listed

# What one page may hold, shared out among its cases. The page says so wherever one of these limits applies.
MOST_SAMPLED_EPISODES = 300
MOST_LIGHT_CHANGES = 1_500_000
MOST_POSITIONS = 1_500_000
MOST_EVENTS = 3_000_000
MOST_APPROACH_ROWS = 80
MOST_MOVEMENT_ROWS = 400  # and of phases
_MOST_WORSE_ROWS = 10
_OPENING_S = 300.0  # the timeline and the replay open here, when the roads have filled


def case_part(
    case: Case, comparisons: paper.Comparisons, learning: Sequence[Topic], cases: int, exporter: Exporter
) -> Part:
    """`cases` is how many share the page."""
    result, approaches, order = case.result, read_approaches(case), case.controllers
    if case.baseline:
        standings = ranking.standings_of(case, result.comparison)
        order = [row["controller"] for row in standings if row["controller"] in order]
        answer = answers.comparison_answer(case, standings)
        tables = [ranking.ranking_table(case, standings), *ranking.measures_tables(case, order)]
        pictures = exporter.pictures(partial(ranking.ranking_chart, case, standings))
        topics = [Topic("Ranking", pictures=pictures, tables=list(map(exporter.table, tables)))]
        topics += [_other_ranking(replace(case, metric=one), comparisons, exporter) for one in list(comparisons)[1:]]
    else:
        answer = answers.episode_answer(case)
        topics = [Topic("Summary", tables=list(map(exporter.table, ranking.measures_tables(case, order))))]
    topics += learning
    cautions = answers.failure_cautions(case.failed) + answers.traffic_cautions(case.episodes, bool(case.baseline))
    cautions += [note for note in result.notes if note.startswith(f"'{case.scenario}' ")]
    if not order or not (case.episodes.vehicles.sum() or case.episodes.walkers.sum()):
        return Part(exporter.subject, answer, cautions, topics)

    sample = case.sample(MOST_SAMPLED_EPISODES // cases)
    if by_class := traffic.class_table(case, sample, order):
        topics.append(Topic("People", tables=[exporter.table(by_class)]))
    topics += filter(None, [crossings_topic(case, order, exporter)])
    warmup_s = result.run["options"].get("warmup", 0)
    charts = (
        partial(traffic.delay_distribution, case, sample),
        partial(traffic.queues_over_time, case, sample, warmup_s),
    )
    if pictures := exporter.pictures(*charts):
        topics.append(Topic("Delay and queues", pictures=pictures, side_by_side=True))
    pair = sorted(order, key=lambda name: name != case.baseline)[:2]  # the baseline, and the best of the rest
    phases = progression.read_phases(case) if approaches else {}
    if approaches:
        cautions += approach_tables.spillback_cautions(approaches)
        topics.append(Topic("Map", pictures=exporter.pictures(partial(maps.delay_map, case, approaches))))
        topics.append(_approach_topic(case, approaches, exporter))
        if turns := movements.read_movements(case, approaches):
            answer += filter(None, (movements.verdict(turns, name) for name in pair))
            cautions += movements.overflow_cautions(turns)
            topics.append(_movement_topic(case, turns, [name for name in order if name not in pair], exporter))
    if phases:
        topics.append(_phase_topic(case, phases, exporter))
    players, player_topics = _players(case, cases, approaches, phases, pair, exporter)
    return Part(exporter.subject, answer, cautions, topics + player_topics, players)


def _other_ranking(case: Case, comparisons: paper.Comparisons, exporter: Exporter) -> Topic:
    standings, suffix = ranking.standings_of(case, comparisons[case.metric]), paper.suffix(case.metric, comparisons)
    return Topic(
        case.metric.title,
        pictures=exporter.pictures(partial(ranking.ranking_chart, case, standings, suffix)),
        tables=[exporter.table(ranking.ranking_table(case, standings, suffix))],
    )


def _only(shown: int, count: int, which: str, things: str) -> str:
    return f" This page lists only the {shown} {which} of the {count:,} {things}; the exported tables have all." * (
        shown < count
    )


def _by_controller(
    case: Case, name: str, title: str, rows: dict[str, list[Cells]], shown: list[int], note: str, exporter: Exporter
) -> list[ReportTable]:
    """A table for each controller, of the `shown` rows. The export has all rows of all controllers."""
    exported = [{CONTROLLER: controller, **cells} for controller, own in rows.items() for cells in own]
    exporter.table(approach_tables.detail_table(case, name, name.capitalize(), exported, note))
    return [
        approach_tables.detail_table(
            case, name, f"{title} under {controller}", [own[row] for row in shown if row < len(own)], note
        )
        for controller, own in rows.items()
    ]


def _movement_topic(case: Case, found: movements.Movements, unnamed: list[str], exporter: Exporter) -> Topic:
    """`unnamed` are the controllers whose worst movement the answer does not give."""
    shown = approach_tables.most_delayed(found.means, MOST_MOVEMENT_ROWS)
    shown = sorted({*shown, *(row for name in found.means for row in found.overflowing(name).index)})
    lines = [printable(movements.verdict(found, name)) for name in unnamed]
    text = "\n".join(
        filter(None, [*lines, _only(len(shown), len(found.places), "most delayed or overflowing", "rows")])
    )
    rows = {name: movements.detail_rows(found, name) for name in found.means}
    details = _by_controller(case, "movements", "Volume, delay, saturation and queues", rows, shown, ESTIMATE, exporter)
    if len(details) == 1:
        return Topic("Movements", text, tables=details)
    exporter.table(movements.service_table(levels := movements.service_rows(found)))
    return Topic("Movements", text, tables=[movements.service_table([levels[row] for row in shown])], folded=details)


def _phase_topic(case: Case, phases: dict[str, pd.DataFrame], exporter: Exporter) -> Topic:
    first = next(iter(phases.values()))
    shown = sorted(first.arrivals.fillna(0).nlargest(MOST_MOVEMENT_ROWS).index)
    lines = [printable(progression.verdict(name, own)) for name, own in phases.items()]
    text = "\n".join(filter(None, [*lines, _only(len(shown), len(first), "busiest", "phases")]))
    rows = {name: progression.phase_rows(own) for name, own in phases.items()}
    note = "In a split failure, a stop line is occupied for 80% of both the green and the first 5 s of red."
    tables = _by_controller(case, "phases", "Arrivals, split failures and ends of green", rows, shown, note, exporter)
    title = "Arrivals on green and split failures"
    return Topic(title, text, tables=tables) if len(tables) == 1 else Topic(title, text, folded=tables)


def _approach_topic(case: Case, found: Approaches, exporter: Exporter) -> Topic:
    everything, rows = range(len(found.places)), approach_tables.most_delayed(found.means, MOST_APPROACH_ROWS)
    text = printable(approach_tables.who_lost(case, found))
    text += _only(len(rows), len(everything), "most delayed", "approaches")
    cells = {name: approach_tables.detail_rows(found, name) for name in case.controllers}
    details = _by_controller(case, "approaches", "Volume, delay, stops and queues", cells, rows, ESTIMATE, exporter)
    if len(details) == 1:
        return Topic("Approaches", text, tables=details)
    exporter.table(approach_tables.service_table(found, everything))
    tables = [approach_tables.service_table(found, rows)]
    if (worse := approach_tables.worse_table(case, found)).rows:
        exporter.table(worse)
        tables.insert(0, approach_tables.worse_table(case, found, _MOST_WORSE_ROWS))
    return Topic("Approaches", text, tables=tables, folded=details)


def _players(
    case: Case,
    cases: int,
    approaches: Approaches | None,
    phases: dict[str, pd.DataFrame],
    pair: list[str],
    exporter: Exporter,
) -> tuple[Row, list[Topic]]:
    assert case.network
    found = Recordings(case, MOST_LIGHT_CHANGES // cases, MOST_POSITIONS // cases)
    signals, names, busiest = case.network.signals, approaches.labels() if approaches else {}, None
    if approaches:
        means = approaches.means[pair[0]]
        lost = (means.mean_delay_s * means.volume_veh_h).groupby(approaches.places.signal, sort=False).sum()
        busiest = str(lost.idxmax())

    def basis(shown_until_s: float) -> str:
        text = f"One episode, on seed {found.seed}."
        if (seeds := case.episodes.seed.nunique()) > 1:
            text = f"A sample: one episode of each controller, on seed {found.seed}, the first of {seeds}."
        if case.episodes.training_seed.nunique() > 1:
            text += " Learners are shown from their first training run."
        if shown_until_s < found.end_s:
            minutes = [(end_s - found.begin_s) / 60 for end_s in (shown_until_s, found.end_s)]
            text += f" To keep the page small, it holds only the first {minutes[0]:.1f} of {minutes[1]:.0f} minutes."
        return text

    topics, data = [], page_data(case, found, names)
    if phases:
        diagrams, data["events_end_s"] = progression.diagrams(case, found, MOST_EVENTS // cases)
        for run in data["runs"]:
            run["diagrams"] = progression.page_data(diagrams[run["name"]], phases[run["name"]])
        topics.append(Topic("Purdue coordination diagram", basis(data["events_end_s"]), player="coordination"))
        if exporter.exports_figures:
            exporter.figure(progression.coordination_chart({name: diagrams[name] for name in pair}, busiest))
    if signals and any(map(len, found.lights.values())):
        topics.append(Topic("Signal timelines", basis(found.lights_end_s), player="timeline"))
        if exporter.exports_figures:  # the page draws its own
            signal = next((signal for signal in signals if signal.id == busiest), signals[0])
            groups = movement_groups(signal, names.get(signal.id, {}), case.network.street_names)
            exporter.figure(maps.signal_timeline(found, signal, groups, pair))
    opening_s = min(found.begin_s + _OPENING_S, (found.begin_s + found.positions_end_s) // 2)
    if found.positions:
        topics.append(Topic("Replay", basis(found.positions_end_s), player="replay"))
    return data | {"pair": pair, "busiest": busiest, "opening_s": opening_s}, topics


def overview_part(cases: list[Case], comparisons: paper.Comparisons, exporter: Exporter) -> Part:
    comparison = comparisons[cases[0].metric]
    answer = answers.overview_answer(comparison, str(cases[0].baseline), len(cases))
    cautions = answers.failure_cautions(pd.concat(case.failed for case in cases))
    if locked := int(comparison.gridlocked.sum()):
        cautions.append(f"{counted(locked, 'episode')} ended in gridlock.")
    cautions += answers.unequal_cautions(comparison)
    if costly := [case.title for case in cases if case.costs]:
        hidden = "a group that lost, or an imbalance in teleports or overlaps"
        cautions.append(f"The mean hides {hidden}, in {listed(costly)}.")
    if cautions:
        cautions[-1] += " Each case below has its own cautions."
    pictures = []
    for metric, table in comparisons.items():
        judged, suffix = [replace(case, metric=metric) for case in cases], paper.suffix(metric, comparisons)
        exporter.table(ranking.overview_table(judged, table, suffix))
        pictures += exporter.pictures(partial(ranking.demand_chart, judged, table, suffix))
    topic = Topic("Overview", pictures=pictures, tables=[exporter.table(ranking.overview_grid(cases, comparison))])
    return Part("", answer, cautions, [topic])
