"""A crossing with a left-turn bay on its eastbound approach, under a plan whose capacity is easy to work out."""

from tsc.scenarios.sumo_files import netconvert

BAY_M = 40
_NODES = """<nodes><node id="W" x="-400" y="0"/><node id="B" x="-50" y="0"/><node id="E" x="200" y="0"/>
<node id="C" x="0" y="0" type="traffic_light"/><node id="N" x="0" y="200"/><node id="S" x="0" y="-200"/></nodes>"""
_EDGES = f"""<edges><edge id="road" from="W" to="B" name="Main Street"/><edge id="east" from="C" to="E"/>
<edge id="stub" from="B" to="C" numLanes="2" length="{BAY_M}" name="Main Street"/>
<edge id="side" from="S" to="C" name="Side Road"/><edge id="north" from="C" to="N"/></edges>"""
_WAYS = (("side", 0, "north"), ("stub", 0, "east"), ("stub", 1, "north"))
_PHASES = ((27, "rGr"), (3, "ryr"), (10, "rrG"), (3, "rry"), (14, "Grr"), (3, "yrr"))  # a cycle of 60 s


def bay_scenario(folder, left_veh_h, through_veh_h=300, side_veh_h=200, end_s=1200, options=()):
    """Evenly spaced cars. `options` go to netconvert."""
    ways = [f'<connection from="{a}" to="{b}" fromLane="{lane}" toLane="0"' for a, lane, b in _WAYS]
    phases = "".join(f'<phase duration="{time_s}" state="{state}"/>' for time_s, state in _PHASES)
    links = "".join(f'{way} tl="C" linkIndex="{link}"/>' for link, way in enumerate(ways))
    files = {
        "node-files": _NODES,
        "edge-files": _EDGES,
        "connection-files": f"<connections>{'/>'.join(ways)}/></connections>",
        "tllogic-files": f'<tlLogics><tlLogic id="C" type="static" programID="0">{phases}</tlLogic>{links}</tlLogics>',
    }
    (folder / "bay.net.xml").write_bytes(netconvert({name: text.encode() for name, text in files.items()}, *options))
    demand = (("road", "north", left_veh_h), ("road", "east", through_veh_h), ("side", "north", side_veh_h))
    flows = "".join(
        f'<flow id="{a}-{b}" from="{a}" to="{b}" vehsPerHour="{veh_h}" departSpeed="max"/>' for a, b, veh_h in demand
    )
    (folder / "bay.rou.xml").write_text(f"<routes>{flows}</routes>")
    (config := folder / "bay.sumocfg").write_text(
        '<configuration><net-file value="bay.net.xml"/><route-files value="bay.rou.xml"/>'
        f'<end value="{end_s}"/></configuration>'
    )
    return config
