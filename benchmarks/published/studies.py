"""What is measured: each study is a list of controllers on maps."""

from dataclasses import dataclass, field

MAPS = ("cologne1", "cologne3", "cologne8", "ingolstadt1", "ingolstadt7", "ingolstadt21", "grid4x4", "arterial4x4")
COLOGNE = MAPS[:3]
HARD = ("arterial4x4", "ingolstadt7")
SEEDS = range(601, 606)
MORE_SEEDS = range(601, 611)  # where the margins are narrower than five seeds can tell
SUMO_CONTROLS = ("existing", "actuated", "delay-based")
RULES = ("uniform", "webster", "sotl", "max-pressure", "lookahead")
TUNED = ("sotl", "max-pressure", "lookahead")
BUNDLED = ("dqn", "ppo", "hdqn", "federated")
LEARNERS = ("dqn", "ppo", "reinforce", "cem", "imitation", "actor-critic", "hdqn", "federated", "comm-dqn")
FAULTS = {
    "sees 100 m": {"sensor_range": 100},
    "sees 50 m": {"sensor_range": 50},
    "10% noise": {"sensor_noise": 0.1},
    "30% noise": {"sensor_noise": 0.3},
    "20% dead": {"dead_sensors": 0.2},
}


@dataclass(frozen=True)
class Entry:
    label: str
    map: str
    controller: str
    options: dict = field(default_factory=dict)
    conditions: dict = field(default_factory=dict)
    training: dict | None = None  # flags of `tsc train`; None for no training
    tuning: dict | None = None  # flags of `tsc tune`; None for the default options
    tuned_before: bool = False  # it takes the options that another entry's tuning found for this controller and map
    seeds: range = SEEDS


def resco_timing(name):
    """The benchmark's own protocol, which differs on one map."""
    return {"timing": "resco"} | ({"interval": 5, "yellow": 2} if name == "arterial4x4" else {})


FINE_TUNING = {"init": "pretrained"}
TUNING = {"trials": 42, "tuning_seeds": 1, "finalists": 2, "recheck_seeds": 5}  # 57 episodes, as fine-tuning runs
STREET_SEEDS = range(801, 806)
# The cheapest maps first. The larger ones are tuned on the first part of their hour.
STREET_TUNING = {"trials": 24, "tuning_seeds": 1, "finalists": 2, "recheck_seeds": 2}  # 30 episodes
GAP_OUT_TUNING = {
    **dict.fromkeys(("cologne1", "ingolstadt1", "cologne3", "cologne8"), STREET_TUNING),
    "ingolstadt7": STREET_TUNING | {"end": 57_600 + 1800},
    "grid4x4": STREET_TUNING | {"end": 1800},
    "arterial4x4": STREET_TUNING | {"end": 1800},
    "ingolstadt21": STREET_TUNING | {"end": 57_600 + 900},
}
LOOPS = {"sensors": "loops"}
STUDIES = {
    "actuated": [
        Entry(label, place, name, conditions=conditions, seeds=STREET_SEEDS, **more)
        for place, tuning in GAP_OUT_TUNING.items()
        for label, name, conditions, more in (
            ("gap-out, loops", "gap-out", LOOPS, {}),
            ("gap-out, tuned, loops", "gap-out", LOOPS, {"tuning": tuning}),
            ("dqn, loops", "dqn", LOOPS, {}),
            ("gap-out, tuned, ideal sensors", "gap-out", {}, {"tuned_before": True}),
            ("dqn, ideal sensors", "dqn", {}, {}),
        )
    ],
    "untrained": [
        # SUMO's logics get greens from 5 s everywhere. Held to ingolstadt21's longer minimums, `actuated` locks it.
        Entry(name, place, name, conditions={"min_green": 5} if name in SUMO_CONTROLS else {})
        for name in SUMO_CONTROLS + RULES + BUNDLED
        for place in MAPS
    ],
    "tuned": [Entry(f"{name}, tuned", place, name, tuning=TUNING) for name in TUNED for place in MAPS],
    "fine-tuned": [Entry("dqn, fine-tuned", place, "dqn", training=FINE_TUNING) for place in MAPS],
    "resco-timing": [
        Entry(label, place, "dqn", conditions=resco_timing(place), training=training, seeds=MORE_SEEDS)
        for label, training in (("dqn", None), ("dqn, fine-tuned", FINE_TUNING))
        for place in MAPS
    ],
    "scratch": [
        Entry(
            f"dqn, {episodes} episodes", place, "dqn", conditions=resco_timing(place), training={"episodes": episodes}
        )
        for place, episodes in (("cologne1", 10), ("cologne8", 10), ("cologne1", 20))
    ],
    "learners": [
        *(Entry(name, place, name, training={}) for name in LEARNERS for place in COLOGNE),
        *(Entry("dqn, independent", place, "dqn", {"network": "independent"}, training={}) for place in COLOGNE),
        *(
            Entry(f"{name}, paper", place, name, {"variant": "paper"}, training={})
            for name in LEARNERS
            for place in COLOGNE
        ),
    ],
    "hierarchy": [
        Entry(
            name + ", random meta-controller" * bool(options),
            place,
            name,
            options,
            training={"episodes": 12, "validations": 2},
        )
        for name, options in (
            ("dqn", {}),
            ("hdqn", {}),
            ("hdqn", {"meta": "random"}),
            ("federated", {}),
            ("federated", {"meta": "random"}),
        )
        for place in HARD
    ],
    "sensors": [
        Entry(label, place, "dqn", conditions=fault)
        for label, fault in FAULTS.items()
        for place in ("cologne3", "ingolstadt1")
    ],
}
