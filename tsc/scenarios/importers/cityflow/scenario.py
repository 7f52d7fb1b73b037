"""A roadnet and a flow file as a scenario."""

from dataclasses import dataclass
from pathlib import Path

from tsc.core.errors import ScenarioError
from tsc.core.wording import counted, some
from tsc.scenarios.importers.cityflow.demand import Router, route_file, vehicles_due
from tsc.scenarios.importers.cityflow.lights import LightPlan
from tsc.scenarios.importers.cityflow.network import PortedRoads
from tsc.scenarios.importers.cityflow.options import CityFlowImport
from tsc.scenarios.importers.cityflow.records import read_flows, read_roadnet
from tsc.scenarios.sumo_files import write_scenario
from tsc.sumo.network import read_network

MOST_VEHICLES = 5_000_000
_SETTINGS = {"step-method.ballistic": "true"}  # as CityFlow moves its vehicles


@dataclass(frozen=True)
class PortedCityFlow:
    signals: int
    roads: int
    vehicles: int  # due before the end
    notes: list[str]


def from_cityflow(roadnet_file: Path, flow_file: Path, options: CityFlowImport, config: Path) -> PortedCityFlow:
    """Write the scenario as the .sumocfg `config` and the files beside it."""
    roadnet = read_roadnet(roadnet_file)
    listed, ported = read_flows(flow_file, roadnet), PortedRoads(roadnet)
    router = Router(ported)
    flows = {at: (flow, route) for at, flow in enumerate(listed) if (route := router.route(flow.route))}
    if not flows:
        raise ScenarioError(f"{flow_file.name} has no flow whose route leads from one road to another")
    vehicles = sum(vehicles_due(flow, options.end - 1) for flow, _ in flows.values())
    if vehicles > MOST_VEHICLES:
        raise ScenarioError(f"{flow_file.name} has {vehicles:,} vehicles. The limit is {MOST_VEHICLES:,}.")

    plans = {name: LightPlan(roadnet.intersections[name], ways) for name, ways in ported.ways.items()}
    plans = {name: plan for name, plan in plans.items() if plan.is_signal}
    # Who yields in a phase depends on which ways cross, and only a built network shows that.
    draft = read_network(ported.build([one for plan in plans.values() for one in plan.programs((), options.phases)]))
    programs = [one for name, plan in plans.items() for one in plan.programs(draft.conflicts(name), options.phases)]
    write_scenario(config, ported.build(programs), route_file(flows), (0, options.end), settings=_SETTINGS)

    notes = []
    if skipped := [str(at) for at in range(len(listed)) if at not in flows]:
        notes.append(
            f"Left out, as CityFlow does, for a route of one road or with no path: {counted(len(skipped), 'flow')} "
            f"({some(skipped)})."
        )
    finite = [flow for flow, _ in flows.values() if flow.end_time != -1]
    if late := sum(vehicles_due(flow, flow.end_time) - vehicles_due(flow, options.end) for flow in finite):
        notes.append(f"Due after the end at {options.end} s: {counted(late, 'vehicle')}. --end sets a later one.")
    if closed := [name for name, plan in plans.items() if plan.never_open]:
        notes.append(f"A movement is red in every phase at {some(closed)}.")
    if fewer := [name for name, plan in plans.items() if len(plan.first_greens(options.phases)) < len(plan.greens)]:
        notes.append(
            f"--timing cityflow uses only the first greens at {counted(len(fewer), 'signal')}, as the papers do. "
            "--phases sets how many."
        )
    return PortedCityFlow(len(plans), len(roadnet.roads), vehicles, notes)
