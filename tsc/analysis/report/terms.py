"""What each controller was allowed to see and to do."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from tsc.analysis.load import Result
from tsc.analysis.report.table import CONTROLLER, Column, ReportTable
from tsc.core.wording import counted, listed, some
from tsc.experiments.controller_spec import OWN_CONDITIONS
from tsc.signals.layout import SENSOR_RANGE_M
from tsc.sumo.conditions import Conditions, Incident

_UNDER_SUMO = {
    "none": ("Nothing", "Run {programs} on fixed times"),
    "programs": ("SUMO's own detectors", "Run {programs}, in SUMO's own logic"),
    "sumo-logic": ("SUMO's own detectors", "Lengthen and shorten the greens of {programs}, in SUMO's own logic"),
    None: ("SUMO's own detectors, if its programs have any", "Whatever SUMO's own logic does"),  # an earlier release
}
_ORDERS = {
    "free": "Choose any stage",
    "cyclic": "Hold or end each stage, in the program's order",
    "ring": "Follow the program's order, skipping stages with no call",
}
_LIMITS = {
    "yellow": "yellow",
    "all_red": "all-red",
    "min_green": "minimum green",
    "max_green": "maximum green",
    "max_out": "maximum green while another waits",
    "max_red": "maximum red",
    "walk": "walk",
}


def terms_table(results: Mapping[str, Result]) -> ReportTable:
    """Controllers that ran on the same terms share a row. A training run goes by its key in `results`."""
    sharing = defaultdict(list)
    for label, result in results.items():
        for name, terms in _terms(result, label):
            sharing[terms].append(name)
    rows = [
        [listed(names), *("As above." if ours == theirs else ours for ours, theirs in zip(terms, above, strict=True))]
        for (terms, names), above in zip(sharing.items(), [("", ""), *sharing], strict=False)
    ]
    varied = any(result.run["options"].get("variations") for result in results.values())
    note = "Some training episodes ran under other conditions: see variations in run.json." * varied
    incidents = (Incident(**one) for result in results.values() for one in result.run["options"].get("incident", ()))
    if blocked := "; ".join(dict.fromkeys(map(str, incidents))):
        note = f"Incidents, the same for every controller on each seed, blocked {blocked}. {note}".strip()
    columns = [CONTROLLER, Column("Could see"), Column("Could do")]
    return ReportTable("terms", "What each controller could see and do", columns, rows, note)


def _terms(result: Result, label: str) -> Iterator[tuple[str, tuple[str, str]]]:
    options = result.run["options"]
    if result.command == "train":
        by_sumo = {label: False}
    else:
        run_by = result.summary.dropna(subset="signals_run_by").groupby("controller", sort=False).signals_run_by
        by_sumo = {str(name): not (own == "tsc").any() for name, own in run_by}
    listings = {one.get("label"): one for one in options.get("controllers", ()) if isinstance(one, dict)}
    for name, sumo_runs_it in by_sumo.items():
        detection, listing = result.run.get("detection", {}).get(name), listings.get(name, {})
        own = options | {key: listing[key] for key in OWN_CONDITIONS if listing.get(key) is not None}
        plan = listing.get("plan")
        if sumo_runs_it:
            sees, does = _UNDER_SUMO.get(detection, _UNDER_SUMO[None])
            does = does.format(programs=f"the plan {plan}" if plan else "the network's programs")
            does += ". No guard or maximum red"
        else:
            timing = result.run.get("timing", {})
            interval_s = result.run.get("intervals", {}).get(name, timing.get("interval", 0))
            sees, does = _sensors(own), _rules(own, timing, interval_s)
            does += f". Programs from {plan}" * bool(plan)
            if detection == "none":
                sees = f"Nothing. The timing rules and the guard see {sees[0].lower()}{sees[1:]}"
        yield str(name), (f"{sees}.", f"{does}.")


def _sensors(options: dict[str, Any]) -> str:
    model = options.get("sensors", "ideal")
    share = Conditions(sensors=model, probe_share=options.get("probe_share")).probes
    range_m = options.get("sensor_range", SENSOR_RANGE_M)
    loops = "the scenario's own detectors" if options.get("detectors") == "scenario" else "stop-line and advance loops"
    probes = f", and {100 * share:g}% of vehicles as probes" * (model == "probes")
    seen = f"On and off from {loops}, push buttons, calls from buses and trams{probes}"
    if model == "ideal":
        seen = f"Every vehicle's place, speed, turn and class within {range_m:g} m (ideal sensors)"
    faults = [
        f"{100 * options[name]:g}% {fault}"
        for name, fault in (("sensor_noise", "noise"), ("dead_sensors", "of lanes dead"))
        if options.get(name)
    ]
    faults += [f"a range of {range_m:g} m"] * (model != "ideal" and range_m != SENSOR_RANGE_M)
    return f"{seen}. Faults: {listed(faults)}" if faults else seen


def _rules(options: dict[str, Any], timing: dict[str, Any], interval_s: float) -> str:
    preset = options.get("timing", "site")
    order = _ORDERS.get(timing.get("phase_order", "free"), "")
    # An all-red of 0 s is a setting. For the other rules, 0 stands for none.
    shown = [name for name in _LIMITS if timing.get(name) or (name == "all_red" and timing.get(name) == 0)]
    rules = [f"{_LIMITS[name]} {timing[name]:g} s" for name in shown] + [f"guard {options.get('guard', 'on')}"]
    if timing.get("min_green") is None:
        rules.insert(0, f"minimum green at least {Conditions(timing=preset).least_green_s:g} s")
    rules += [f"recall {timing['recall']}"] if timing.get("recall") else []
    sentences = [
        f"{order}; a decision every {interval_s:g} s",
        f"Timing {preset}: {', '.join(rules)}",
    ]
    if options.get("signals"):
        sentences.append(f"Only at {some(options['signals'])}")
    if options.get("signal"):
        sentences.append(f"Other rules at {counted(len(options['signal']), 'signal')}")
    return ". ".join(sentences)
