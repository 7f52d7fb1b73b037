"""Count files as agencies save them, placed on the bundled networks."""

import datetime

import openpyxl
import pytest

from tsc.core.errors import TscError
from tsc.core.resources import NETWORKS
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.table import read_table
from tsc.scenarios.importers.counts.volumes import place_counts
from tsc.scenarios.roads import map_roads
from tsc.sumo.network import read_network

JUNCTION, CORRIDOR = (map_roads(read_network(NETWORKS / name / f"{name}.net.xml")) for name in ("junction", "corridor"))
FIRST, SECOND = (25200, 26100), (26100, 27000)
EXPECTED = {
    ("south-J1.1", "J1-west"): {FIRST: 5, SECOND: 7},
    ("west-J1.1", "J1-east"): {FIRST: 100, SECOND: 120},
}
FORMS = {
    "wide": "Time,NBL,EBT\n07:00,5,100\n07:15,7,120",
    "titles, semicolons and totals": (
        "\ufeffCounts, Main St, 2026\r\nWeather: dry\r\n\r\nStart;NB Left;EB Thru;EB Peds;Total\r\n"
        "7:00 AM;5,0;100;3;105\r\n7:15 AM;7,0;120;4;127\r\nHourly total;12;220;7;232\r\nPHF;0,857;0,917\r\nEnd"
    ),
    "synchro": 'DATE,TIME,INTID,NBL,NBU,EBT\n3/10/2026,="0700",12,5,*,100\n3/10/2026,="0715",12,7,*,120',
    "named months": "Time,NBL,EBT\n4 Mar 2025 07:00,5,100\n4 Mar 2025 07:15,7,120",
    "days since 1900": "Time,NBL,EBT\n45720.2916666667,5,100\n45720.3020833333,7,120",
    "peak hours in the title": "AM Peak Hour,7:00\nPM Peak Hour,4:30\nTime,NBL,EBT\n7:00,5,100\n7:15,7,120",
    "ranges": "Period\tNBL\tEBT\n07:00-07:14\t5\t100\n07:15 - 07:29\t7\t120",
    "interval ending": "Interval ending,NBL,EBT\n07:15,5,100\n07:30,7,120",
    "numbered bins": "Interval,From,To,Time,NBL,EBT\n1,,,07:00,5,100\n2,,,07:15,7,120",
    "two header rows": (
        ",Oak Ave Northbound,,,From West,\nStart Time,Left,U-Turn,App Total,Thru,Peds\n"
        "2026-03-10 07:00:00,5,0,5,100,1\n2026-03-10 07:15:00,7,0,7,120,2\nLights,12,0,12,220,"
    ),
    "peak hour repeated": "Time,NBL,EBT\n07:00,5,100\n07:15,7,120\nPeak hour\nTime,NBL,EBT\n07:15,7,120",
    "long": "Date,Time,Movement,Count\n1.3.26,07:00,NBL,5\n,,EBT,100\n,,Total,105\n,07:15,NBL,7\n,,EBT,120",
    "long by arm and class": (
        "time,leg,turn,class,volume\n07:00,South,Left,Car,4\n07:00,South,Left,Truck,1\n07:15,South,Left,Car,7\n"
        "07:00,West,Thru,Car,100\n07:15,West,Thru,Car,120\n07:15,West,Thru,Pedestrians,9\n"
        "07:15,West,Thru,All,120\n07:15,Total,Thru,Car,120"
    ),
    "class in the heading": (
        "start_time,s_appr_cars_l,s_appr_truck_l,w_appr_cars_t,w_appr_bus_t,w_appr_bike,nx_peds\n"
        "07:00,4,1,98,2,6,3\n07:15,7,0,120,0,6,3"
    ),
    "heavy vehicles within the total": "Time,NBL,NBL HV,EBT,EBT HV,EBT HV%\n07:00,5,1,100,2,2%\n07:15,7,0,120,0,0%",
    "classes under movements": "Time,NBL,,,EBT,,\n,Car,HGV,Total,Car,HGV,Total\n"
    "07:00,4,1,5,98,2,100\n07:15,7,0,7,120,0,120",
    "classes under turns under approaches": (
        ",Northbound,,,Eastbound,,\n,Left,,,Thru,,\nTime,Car,OGV1,P/C,Car,OGV1,Pedal Cycle\n"
        "07:00,4,1,8,98,2,8\n07:15,7,0,8,120,0,8"
    ),
    "movements under classes": ",Cars,,Trucks,\nTime,NBL,EBT,NBL,EBT\n07:00,4,98,1,2\n07:15,7,120,0,0",
    "a table for each class": (
        "Passenger Cars\nTime,NBL,EBT\n07:00,4,98\n07:15,7,120\nHeavy Vehicles\nTime,NBL,EBT\n07:00,1,2\n07:15,0,0\n"
        "Bicycles on Road\nTime,NBL,EBT\n07:00,3,3\n07:15,3,3"
    ),
    "a row for each class": (
        "Time,Class,NBL,EBT\n07:00,Lights,4,98\n,Single-Unit Trucks,1,1\n,Buses,0,1\n,Bicycles,2,2\n,Total,7,102\n"
        "07:15,Lights,7,120"
    ),
    "long with a column for each class": (
        "Time,Movement,Cars,Trucks,Bikes,Total\n07:00,NBL,4,1,2,7\n07:00,EBT,98,2,0,100\n"
        "07:15,NBL,7,0,0,7\n07:15,EBT,120,0,0,120"
    ),
    "a row for each approach": (
        "Time,Approach,Left,Thru,Peds,Total\n07:00,NB,5,,1,5\n,EB,,100,1,100\n07:15,NB,7,,1,7\n,EB,,120,1,120"
    ),
    "a row of units": "Time,NBL,EBT\n24h,15 min count,15 min count\n07:00,5,100\n07:15,7,120",
    "a unit that looks like a turn": "Time,NBL,EBT\n,t,t\n700.0,5,100\n715.0,7,120",
    "rates in a row of units": "Time,NBL,EBT\n,veh/h,veh/15 min\n07:00,20,100\n07:15,28,120",
    "rates in the headings": "Time,NBL (vph),EBT [veh per hour]\n07:00,20,400\n07:15,28,480",
    "long with rates": "Time,Movement,Flow (veh/h)\n07:00,NBL,20\n07:00,EBT,400\n07:15,NBL,28\n07:15,EBT,480",
    "initials under approaches": ",NORTHBOUND,,EASTBOUND,\nAM,NL,NT,EL,ET,TOTAL\n7:00,5,,,100,105\n7:15,7,,,120,127",
    "arm to arm": "Time,South to West,W->E\n07:00,5,100\n07:15,7,120",
    "hours and minutes apart": "Hour,Minute,NBL,EBT\n7,0,5,100\n7,15,7,120",
    "a column for each time": "Approach,Turn,7:00 AM,7:15 AM,Total\nNB,Left,5,7,12\nEB,Thru,100,120,220",
    "a title with two times": "Turning movement,07:00,07:30\nTime,NBL,EBT\n07:00,5,100\n07:15,7,120",
    "a controller's export": (
        "SignalID,BinStartTime,Direction,Movement Type,Qty\nJ1,2025-03-04 07:00:00,Northbound,Left,5\n"
        "J1,2025-03-04 07:00:00,Eastbound,Thru,100\nJ1,2025-03-04 07:15:00,Northbound,Left,7\n"
        "J1,2025-03-04 07:15:00,Eastbound,Thru,120"
    ),
    "long by edge and arm": (
        "begin,end,from,to,count\n07:00,07:15,south-J1,J1-west,5\n07:15,07:30,south-J1,J1-west,7\n"
        "07:00,07:15,West,East,100\n07:15,07:30,West,East,120"
    ),
}


def placed(path, road_map=JUNCTION, **options):
    movements = place_counts(
        read_table(path, options.get("sheet", "")).cells, road_map, CountImport(**options)
    ).movements
    return {counted.route: counted.vehicles for counted in movements}


@pytest.fixture
def sheet(tmp_path):
    def write(text):
        (tmp_path / "counts.csv").write_bytes(text.encode())
        return tmp_path / "counts.csv"

    return write


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_counts(sheet, form):
    assert placed(sheet(FORMS[form])) == EXPECTED


def test_a_workbook_has_a_sheet_for_each_junction(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "Counted from video"])
    for name, title, count in (("J2", "Five-minute bins", 30), ("Sheet3", "Intersection: J3", 40)):
        page = book.create_sheet(name)
        for row in ([title], [], ["Time", "EBT"], [datetime.time(7), count], [7 / 24 + 5 / 1440, str(count + 1)]):
            page.append(row)
    book.save(tmp_path / "counts.xlsx")
    assert placed(tmp_path / "counts.xlsx", CORRIDOR) == {
        ("J1-J2.1", "J2-J3"): {(25200, 25500): 30, (25500, 25800): 31},
        ("J2-J3.1", "J3-J4"): {(25200, 25500): 40, (25500, 25800): 41},
    }
    assert list(placed(tmp_path / "counts.xlsx", CORRIDOR, sheet="J2")) == [("J1-J2.1", "J2-J3")]


def test_options_choose_the_junction_the_day_and_the_hours(sheet):
    rows = "".join(f"Oak,{day},{hour}:00,{day + hour}\n" for day in (1, 2) for hour in (7, 8, 9))
    counts = sheet("Site,Day,Time,EBT\n" + rows)
    chosen = placed(counts, CORRIDOR, junction=("Oak=J2",), date="2", begin="8:00", end="9:00")
    assert chosen == {("J1-J2.1", "J2-J3"): {(28800, 32400): 10}}


@pytest.mark.parametrize(
    ("text", "options", "begin_h"),
    [
        ("NBL,EBT\n20,400", {}, 0),
        ("Intersection,NBL,EBT,PHF\nJ1,20,400,0.92", {"begin": "17:00"}, 17),
        ("Movement,Volume\nNBL,20\nEBT,400\nTotal,420", {}, 0),
        ("Approach,Left,Thru\nNB,20,\nEB,,400", {}, 0),
        (",NBL,EBT\nVolume,20,400\nPHF,0.9,0.9\nHeavy %,2,3\nTrucks,1,12", {}, 0),
        ("Period,NBL,EBT\nAM Peak,9,99\nPM Peak,20,400", {"period": "pm"}, 0),
        ("AM peak hour\nNBL,EBT\n9,99\nPM peak hour\nNBL,EBT\n20,400", {"period": "PM"}, 0),
        ("Movement,AM peak,PM peak\nNBL,9,20\nEBT,99,400", {"period": "pm"}, 0),
        ("Peak hour: 4:00 PM - 5:00 PM\nNBL,EBT\n20,400", {}, 16),
        ("Peak,NBL,EBT\nPM (4:00-5:00),20,400", {}, 16),
    ],
)
def test_volumes_with_no_time_are_one_hour(sheet, text, options, begin_h):
    hour = begin_h * 3600, (begin_h + 1) * 3600
    assert placed(sheet(text), **options) == dict(zip(EXPECTED, [{hour: 20}, {hour: 400}], strict=True))


def test_a_workbook_has_a_sheet_for_each_class(tmp_path):
    book = openpyxl.Workbook()
    for name, first, second in (
        ("Lights", (4, 98), (7, 120)),
        ("Buses", (1, 2), (0, 0)),
        ("Totals", (5, 100), (7, 120)),
    ):
        page = book.create_sheet(name)
        for row in (["Time", "NBL", "EBT"], ["07:00", *first], ["07:15", *second]):
            page.append(row)
    book.save(tmp_path / "counts.xlsx")
    assert placed(tmp_path / "counts.xlsx") == EXPECTED


@pytest.mark.parametrize(
    ("name", "kind"), [("Light Trucks", "light"), ("Motor Cycles", "light"), ("OGV2", "heavy"), ("P/C", "cyclist")]
)
def test_classes(name, kind):
    assert words.kind_of(name) == kind


def test_an_unknown_class_is_reported(sheet):
    assert list(read_table(sheet("Time,Movement,Cars,Tractors\n07:00,NBL,5,1")).left_out) == ["column 'Tractors'"]


def test_what_is_left_out_is_reported(sheet):
    table = read_table(sheet("Time,NBL,NBX,NBU,Total\n07:00,5,1,,6\n07:15,,1,,1\nTrucks,1,0,,1"))
    assert list(table.left_out) == ["column 'NBX'", "row 'Trucks'", "the blank NBL in counts.csv, row 3"]


@pytest.mark.parametrize(
    ("text", "clocks"),
    [("12:15 AM", ["00:15"]), ("11:45-12:00 PM", ["11:45", "12:00"]), ("745", ["07:45"]), ("15", ["00:15"])],
)
def test_times_of_day(text, clocks):
    assert [words.clock(time_s) for time_s in words.times(text).clocks_s] == clocks


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Site,Time,EBT,EBU\nJ4,07:00,9,0\nJ4,07:15,9,2", "row 3: the network lacks EBU at 'J4'.* no U-turn"),
        ("Site,Period,EBT\nJ1,AM,9\nJ1,PM,8", "rows for 'AM', 'PM'. Pass --period"),
        ("Site,Uhrzeit,EBT\nJ1,07:00,9\nJ1,07:15,9", "head a column Time"),
        ("Site,Time,EBT\nJ1,,9\nJ1,07:15,9", "row 2: the row has counts but no time"),
        ("Site,Time,EBT,EBL\nJ4,07:00,9,3\nJ4,07:15,9,2", "row 2: the network lacks EBL at 'J4'"),
        ("Site,Time,SBL\nJ4,07:00,9\nJ4,07:15,9", "row 2: the network lacks SBL at 'J4', whose approaches"),
        ("Site,Time,EBT\nOak,07:00,9", "row 2: no single junction is named 'Oak'.*Signals: J1, J2"),
        ("Time,EBT\n07:00,9", "row 2: nothing says which junction"),
        ("Site,Time,EBT\nJ1,07:00,9", "row 2: .*--bin-minutes"),
        ("Site,Time,EBT\n\nJ1,07:00,-9", "row 3: '-9' is not a count"),
        ("Site;Time;EBT\nJ1;07:00;1.234", "row 2: '1.234' could be thousands or a decimal"),
        ("Site,Time,EBT\nJ1,25:00,9", "row 2: '25:00' is not a time"),
        ("Site,Time,EBT\nJ1,7,9\nJ1,8,9", "row 2: '7' is not a time"),
        ("Site,Time,EBT\nJ1,07:00,9\nJ1,,9", "row 3: the row has counts but no time"),
        ("Site,Time,EBT\nJ1,07:00,9\nJ1,07:15,9\nJ1,07:00,8", "row 4: .* second time, after counts.csv, row 2"),
        ("Site,Time,EBT\nJ1,07:00-07:15,9\nJ1,07:00-08:00,36", "row 3: its time overlaps"),
        ("Site,Day,Time,EBT\nJ1,Mon,07:00,9\nJ1,Mon,07:15,9\nJ1,Tue,07:00,9", "row 4: .*--date 'Mon'"),
        ("Site,Time,EBT\nJ1,07:00,9\nJ1,07:15,99999", "row 3: .* over the limit"),
        ("Site,Time,Direction,Turn,Count\nJ1,07:00,East,Left,9", "row 2: 'East' does not say which way"),
        ("Site,Time,Movement,Count\nJ1,07:00,EBX,9", "row 2: 'EBX' is not a movement"),
        ("Time,EBT,EBT\n07:00,1,2", "row 1: EBT has two columns"),
        (",East\nTime,Left,Thru\n07:00,1,2", "row 2: each turn needs its approach"),
        ("Site,Time,EBT\nJ1,07:00,0\nJ1,07:15,0", "No vehicle was counted"),
        ("a,b\n1,2", "no header row"),
    ],
)
def test_an_error_names_the_row_and_the_cause(sheet, text, cause):
    with pytest.raises(TscError, match=cause):
        placed(sheet(text), CORRIDOR)
