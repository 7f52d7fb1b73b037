"""The result in plain sentences, and what should make a reader careful."""

import pandas as pd

from tsc.analysis.report.cases import Case
from tsc.analysis.report.ranking import Standing
from tsc.analysis.statistics import BASELINE_SERVED_LESS, BETTER, GRIDLOCKED, REPEATED, TESTED, TOO_FEW, UNCLEAR, WORSE
from tsc.core.wording import counted, listed
from tsc.experiments.estimate import FEWEST_UNITS
from tsc.storage.batch_columns import SERVED_LESS, UNEQUAL
from tsc.storage.metrics import METRICS

_FEW_SEEDS = 5
_MANY_LEFT = 0.1  # share of the vehicles that have not arrived at the end
_LONGEST_ERROR = 300


def episode_answer(case: Case) -> list[str]:
    row = case.episodes.iloc[0]
    if not row.vehicles:
        return ["No vehicle was due, so there is no delay to report."]
    lock = " The network ended in gridlock." if row.gridlock else ""
    return [
        f"Under {row.controller}, the mean delay was {row.mean_delay_s:.1f} s per vehicle.{lock}",
        f"Of {counted(row.vehicles, 'vehicle')}, one in twenty lost more than {row.p95_delay_s:.0f} s. "
        "This is one seed of one controller: use tsc compare before drawing a conclusion.",
    ]


def comparison_answer(case: Case, standings: list[Standing]) -> list[str]:
    ranked = [row for row in standings if pd.notna(row["mean"])]
    best = next((row for row in ranked if row["verdict"] == BETTER), None)
    metric, sentences = case.metric, []
    if best:
        before = next(row["mean"] for row in ranked if row["controller"] == case.baseline)
        headline = (
            f"Against {case.baseline}, {best['controller']} cuts the {metric.name} by "
            f"{-best['difference_percent']:.0f}%, from {metric.show(before)} to {metric.show(best['mean'])}."
        )
        saving, low, high = (metric.show(-best[f"difference{end}"]) for end in ("", "_high", "_low"))
        sentences.append(f"The difference is real: the saving is {saving} (95% interval {low} to {high}).")
    else:
        headline = _no_win(case, ranked, standings)
    if locked := [row["controller"] for row in standings if row["gridlocked"] and not row["failed"]]:
        headline += f" The network gridlocked under {listed(locked)}."
    for verdict, opening in (
        (BETTER, f"Also better than {case.baseline}"),
        (WORSE, f"Worse than {case.baseline}"),
        (UNCLEAR, f"No clear difference from {case.baseline}"),
        (SERVED_LESS, "Lower, but with fewer vehicles let in or brought to their end, so not called better"),
        (BASELINE_SERVED_LESS, f"Higher, but {case.baseline} served fewer vehicles, so not called worse"),
        (TOO_FEW, "Too few seeds or training runs to judge"),
        (REPEATED, "Not tested, since the seed changes nothing"),
    ):
        if others := [_with_change(row) for row in ranked if row["verdict"] == verdict and row is not best]:
            sentences.append(f"{opening}: {listed(others)}.")
    if sum(row["verdict"] == BETTER for row in ranked) > 1:
        sentences.append("Each is tested against the baseline only, not against the others.")
    return [text for text in (headline, " ".join(sentences), *case.costs) if text]


def _with_change(row: Standing) -> str:
    percent = row["difference_percent"]
    return str(row["controller"]) + ("" if pd.isna(percent) else f" ({percent:+.0f}%)")


def _no_win(case: Case, ranked: list[Standing], standings: list[Standing]) -> str:
    verdicts, metric = {row["verdict"] for row in standings}, case.metric
    if not ranked:
        cause = (
            f"a gridlock can lower the {metric.name}" if GRIDLOCKED in verdicts else f"no {metric.traveller} was due"
        )
        return f"There is no result: {cause if len(case.episodes) else 'episodes failed'}."
    lowest = f"The lowest figure for {metric.name} is {metric.show(ranked[0]['mean'])}, under {ranked[0]['controller']}"
    if verdicts & set(TESTED):
        before = next(row["mean"] for row in ranked if row["controller"] == case.baseline)
        return f"No controller is shown to beat {case.baseline} ({metric.name}: {metric.show(before)})."
    if TOO_FEW in verdicts:
        return f"Nothing can be concluded from fewer than {FEWEST_UNITS} seeds or training runs. {lowest}."
    if REPEATED in verdicts:
        return f"Nothing can be concluded: every seed gives the same result. {lowest}."
    return f"No comparison could be made. {lowest}."


def overview_answer(comparison: pd.DataFrame, baseline: str, cases: int) -> list[str]:
    """How each controller did over several cases, the most often better first."""
    others = comparison[comparison.controller != baseline]
    tally = {str(name): rows.verdict.value_counts() for name, rows in others.groupby("controller", sort=False)}
    order = sorted(tally, key=lambda name: (-tally[name].get(BETTER, 0), tally[name].get(WORSE, 0)))
    if not others.verdict.isin(TESTED).any():
        return [
            f"Nothing can be concluded: in none of the {cases} cases could a controller be tested against {baseline}."
        ]
    wins = {name: tally[name].get(BETTER, 0) for name in order}
    leaders, caveat = [name for name in order if wins[name] == wins[order[0]]], ""
    if not wins[order[0]]:
        headline = f"No controller is shown to beat {baseline} in any of the {cases} cases."
    else:
        # Of those that win equally often: the fewest losses, then the largest saving where all of them have one.
        percent = others.pivot_table("difference_percent", ["scenario", "demand_scale"], "controller")
        change = percent.reindex(columns=leaders).dropna().mean()
        best = min(leaders, key=lambda name: (tally[name].get(WORSE, 0), change[name]))
        measure = METRICS[comparison.metric.iloc[0]].name
        headline = (
            f"{best} does best: it beats {baseline} on {measure} in {wins[best]} of {cases} cases, by more than chance."
        )
        if rivals := [name for name in leaders if name != best]:
            means = [f"{name} {change[name]:+.0f}%" for name in (best, *rivals) if pd.notna(change[name])]
            caveat = f"{listed(rivals)} win{'s' * (len(rivals) == 1)} as often. "
            caveat += f"The mean change over the cases is: {listed(means)}. " * bool(means)
            caveat += "Each is tested against the baseline only, not against the others."
    details = (
        f"{name}: {', '.join(f'{verdict} in {count}' for verdict, count in tally[name].items())}." for name in order
    )
    return [text for text in (headline, caveat, " ".join(details)) if text]


def failure_cautions(failed: pd.DataFrame) -> list[str]:
    return [
        f"{counted(len(rows), 'episode')} of {name} failed, so it is left out where that happened: the rest could "
        f"flatter it. The first cause: {str(rows.error.iloc[0])[:_LONGEST_ERROR]}"
        for name, rows in failed.groupby("controller", sort=False)
    ]


def unequal_cautions(rows: pd.DataFrame) -> list[str]:
    """`rows` are of the summary or of the comparison."""
    found = {terms: rows.controller[~rows[column].fillna(True)].unique() for column, (_, terms) in UNEQUAL.items()}
    return [f"Not like for like: {listed(names)} ran with {terms}." for terms, names in found.items() if len(names)]


def traffic_cautions(episodes: pd.DataFrame, compared: bool) -> list[str]:
    """What in these summary rows limits how far a mean can be trusted."""
    cautions = []
    by_controller = {str(name): rows for name, rows in episodes.groupby("controller", sort=False)}
    for name, rows in by_controller.items():
        if len(locked := rows[rows.gridlock]):
            first = locked.iloc[0]
            cautions.append(
                f"Gridlock under {name} in {len(locked)} of {counted(len(rows), 'episode')} (on seed {first.seed}: at "
                f"{first.gridlock_where}, from {first.gridlock_at_s:g} s). Its delay would grow with a longer run."
            )
    left = {
        name: (rows.unfinished.sum() + rows.undeparted.sum()) / max(1, rows.vehicles.sum())
        for name, rows in by_controller.items()
    }
    if many := [f"{share:.0%} under {name}" for name, share in left.items() if share > _MANY_LEFT]:
        cautions.append(f"Many vehicles had not arrived at the end: {listed(many)}. Their delay so far is counted.")
    for column, thing, meaning in (
        ("teleports", "teleport", "Teleports take vehicles out of jams, so delay is understated"),
        ("collisions", "collision", "Vehicles collided on lanes"),
        ("junction_collisions", "overlap", "Vehicles drove through others inside junctions"),
    ):
        totals = {name: int(rows[column].sum()) for name, rows in by_controller.items()}
        if some := [f"{counted(total, thing)} under {name}" for name, total in totals.items() if total]:
            cautions.append(f"{meaning}: {listed(some)}.")
    cautions += unequal_cautions(episodes)
    if compared:
        delays_s = {name: rows.mean_delay_s for name, rows in by_controller.items() if len(rows) > 1}
        if same := [name for name, own_s in delays_s.items() if own_s.min() == own_s.max()]:
            cautions.append(f"The seed changes nothing under {listed(same)}, so the seeds count as one episode.")
        elif FEWEST_UNITS <= (seeds := episodes.seed.nunique()) < _FEW_SEEDS:
            cautions.append(f"There are only {seeds} seeds, so a real difference can be missed. Ten or more are usual.")
    return cautions
