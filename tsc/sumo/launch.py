"""Every command line that runs a scenario. SUMO's defaults, and a user's own settings, would give wrong numbers."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from tsc.core.files import scratch_folder
from tsc.core.system import shell_command
from tsc.sumo.conditions import Conditions
from tsc.sumo.demand import departures_are_sorted, lists_departures, sumo_accepts_end
from tsc.sumo.scaling import scaled
from tsc.sumo.scenario import INPUT_OPTIONS, TRAFFIC_OPTIONS, Scenario
from tsc.sumo.staging import OWN, Rewrite, Staging
from tsc.sumo.tools import run_tool

_FIXED = {
    "random": "false",  # it would beat the seed
    "human-readable-time": "false",
    "output.format": "xml",
    "output-prefix": "",
    "output-suffix": "",
    "tripinfo-output.write-unfinished": "true",
    "tripinfo-output.write-undeparted": "true",
    "max-depart-delay": "-1",  # it erases vehicles from the records
    "max-num-teleports": "-1",  # it ends the run early
    "no-step-log": "true",
    "verbose": "false",
    "duration-log.statistics": "false",
    "no-warnings": "false",
    "aggregate-warnings": "5",
    "remote-port": "0",  # SUMO would wait for a client
}
_OUTPUT_ENDINGS = (
    *("output", "dump", "log", "save-state.prefix", "save-state.files"),
    *("device.ssm.file", "device.toc.file", "jupedsim.wkt", "jupedsim.py"),
)
_OPTIONAL_INPUTS = (  # which need not exist
    *("astar.landmark-distances", "phemlight-path"),
    *("edgedata-files", "alternative-net-file", "selection-file"),
)
_GUI = {"start": "true", "quit-on-end": "true", "window-size": "1200,850", "delay": 50}  # sumo ignores them
# For sumo-gui, which would hide vehicles until one zooms in.
_VIEW = '<viewsettings><scheme name="real world"><vehicles vehicle_minSize="0"/></scheme></viewsettings>'
_EXIT_TIMES = {
    **{f"vehroute-output.{name}": "true" for name in ("exit-times", "internal", "write-unfinished", "last-route")},
    **{f"vehroute-output.{name}": "false" for name in ("dua", "intended-depart", "skip-ptlines")},
}
_OWN_OUTPUTS = ("tripinfo-output", "statistic-output", "collision-output")


class Launch:
    """Runs in a scratch folder, into which every output goes, the scenario's own included."""

    def __init__(self, scenario: Scenario, scratch: Path) -> None:
        self._scenario = scenario
        self._scratch = scratch
        prefix = Path(scenario.options.get("output-prefix", "") + "x").name[:-1].replace("TIME", "")
        self._staging = Staging(scenario, scratch, prefix)
        self.log = scratch / "sumo.log"

    @staticmethod
    def name_for(purpose: str) -> str:
        return f"{OWN}{purpose}.xml"

    def output(self, purpose: str) -> Path:
        """Where one of SUMO's outputs lands. If the scenario asks for the same, it keeps the scenario's name."""
        own = self._scenario.options.get(purpose, "")
        if own.endswith((".xml", ".xml.gz")):
            return Path(self._staging.output(own, self._scenario.config.parent))
        return Path(self._staging.output(self.name_for(purpose), self._scratch))

    def _files(self, rewrite: Rewrite | None, extra: Sequence[Element]) -> dict[str, object]:
        """The options that name inputs and outputs."""
        scenario, staging = self._scenario, self._staging
        files: dict[str, list[object]] = {"configuration-file": [staging.configuration(scenario.config)]}
        for option, value in scenario.options.items():
            if option in TRAFFIC_OPTIONS:
                files[option] = [staging.prepared(path, rewrite) for path in scenario.inputs(option)]
            elif option == "net-file":  # its actuated programs can name outputs
                files[option] = [staging.prepared(path, None) for path in scenario.inputs(option)]
            elif option in _OPTIONAL_INPUTS:
                files[option] = [*scenario.inputs(option)]
            elif option in INPUT_OPTIONS:
                files[option] = [staging.readable(path) for path in scenario.inputs(option)]
            elif option.endswith(_OUTPUT_ENDINGS) and value not in ("true", "false"):
                files[option] = [staging.output(name.strip(), scenario.config.parent) for name in value.split(",")]
        for option in (*_OWN_OUTPUTS, *scenario.options.keys() & {"personinfo-output"}):
            files[option] = [self.output(option)]
        if "device.ssm.file" not in files:  # or SUMO would write a file for each vehicle to the working directory
            files["device.ssm.file"] = [staging.output("ssm.xml", scenario.config.parent)]
        files.setdefault("additional-files", []).extend(staging.added(extra))
        return {option: ",".join(map(str, paths)) for option, paths in files.items() if any(paths)}

    def arguments(
        self,
        conditions: Conditions,
        seed: int,
        check_junctions: bool = False,
        extra: Sequence[Element] = (),
        rewrite: Rewrite | None = None,
        more: Mapping[str, object] | None = None,
    ) -> list[str]:
        """`extra` are additional elements, and `more` are options that outrank all others."""
        scenario, own = self._scenario, self._scenario.options
        scale = conditions.demand_scale * float(own.get("scale", 1))
        if conditions.demand_scale != 1 and not rewrite and lists_departures(scenario):
            rewrite, scale = scaled(scenario, scale, seed), 1
        validation = own.get("xml-validation", "local")  # libsumo would accept what plain sumo refuses
        options: dict[str, object] = {
            **self._files(rewrite, extra),
            **_FIXED,
            "seed": seed,
            "scale": scale,
            "precision": max(2, int(own.get("precision", 2))),
            "xml-validation": validation,
            "xml-validation.routes": own.get("xml-validation.routes", validation),
            "time-to-teleport": own.get("time-to-teleport", -1)
            if conditions.teleport is None
            else conditions.teleport or -1,
            **_GUI,
            **{name: own[name] for name in ("window-size", "delay") if name in own},
        }
        if "gui-settings-file" not in own:
            options["gui-settings-file"] = self._scratch / "view.xml"
            (self._scratch / "view.xml").write_text(_VIEW)
        if any(name.startswith("device.tripinfo.") for name in own):
            # Only then: a probability draws random numbers, and so changes who gets other devices, such as rerouting.
            options["device.tripinfo.probability"] = 1
        if conditions.emissions:  # deterministic, for the same reason
            options |= {"device.emissions.probability": 1, "device.emissions.deterministic": "true"}
            options["emissions.volumetric-fuel"] = "false"
        if conditions.timing == "cityflow":  # for its measure of travel time
            options |= {"vehroute-output": self.output("vehroute-output"), **_EXIT_TIMES}
        if "collision.action" not in own and not scenario.flag("collision.check-junctions"):
            options |= {"collision.action": "warn", "collision.check-junctions": str(check_junctions).lower()}
        if conditions.end is not None:  # the caller ends the run in any case
            options["end"] = conditions.end if sumo_accepts_end(scenario, conditions.end) else -1
        if not departures_are_sorted(scenario):
            options["route-steps"] = 0
        return _words({**options, **(more or {})})

    def keep_scenario_outputs(self, destination: Path) -> None:
        self._staging.keep_outputs(destination)


def _words(options: Mapping[str, object]) -> list[str]:
    return [word for name, value in options.items() for word in (f"--{name}", str(value))]


def run_uncontrolled(scenario: Scenario, seed: int, more: Mapping[str, object], rewrite: Rewrite | None = None) -> None:
    """Run the `sumo` program under the scenario's own signal programs. Only outputs named in `more` are kept."""
    with scratch_folder() as scratch:
        run_tool("sumo", Launch(scenario, Path(scratch)).arguments(Conditions(), seed, rewrite=rewrite, more=more))


def check_network(scenario: Scenario) -> None:
    """Raise SUMO's own error if it cannot load the network."""
    options = {"net-file": scenario.options["net-file"], "end": 0, "no-warnings": "true"}
    run_tool("sumo", _words(options), cwd=scenario.config.parent)


def command_for_user(scenario: Scenario, conditions: Conditions, additional: Path) -> str:
    """Plain SUMO under the same conditions. `-a` replaces the scenario's additional files, so they are repeated."""
    options = {}
    if conditions.teleport is not None or "time-to-teleport" not in scenario.options:
        options["time-to-teleport"] = conditions.teleport or -1
    if conditions.end is not None:
        options["end"] = conditions.end
    if conditions.demand_scale != 1:
        options["scale"] = conditions.demand_scale * float(scenario.options.get("scale", 1))
    files = ",".join(map(os.path.normpath, [*scenario.inputs("additional-files"), additional.absolute()]))
    numbers = _words({name: f"{value:.10g}" for name, value in options.items()})
    routes = ["-r", ",".join(map(str, scenario.routes))] * bool(scenario.routes)
    return shell_command(["sumo", "-c", scenario.config, *routes, "-a", files, *numbers])
