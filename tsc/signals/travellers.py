"""The classes of traveller, and how many people each stands for."""

from typing import Annotated

from tsc.core.options import Options, about

CLASSES = ("car", "truck", "bus", "tram", "motorcycle", "bicycle", "pedestrian")
TRANSIT = ("bus", "tram")
_OF_SUMO_CLASS = {
    **dict.fromkeys(("truck", "trailer", "delivery"), "truck"),
    **dict.fromkeys(("bus", "coach"), "bus"),
    **dict.fromkeys(("tram", "rail_urban", "subway", "rail", "rail_electric", "rail_fast"), "tram"),
    **dict.fromkeys(("motorcycle", "moped"), "motorcycle"),
    **dict.fromkeys(("bicycle", "scooter"), "bicycle"),
    **dict.fromkeys(("pedestrian", "wheelchair"), "pedestrian"),
}
Persons = Annotated[float, about("People in one vehicle.", ge=0.01, le=10_000)]


def class_of(sumo_class: str | None) -> str:
    """Which of `CLASSES` a vehicle with this `vClass` belongs to."""
    return _OF_SUMO_CLASS.get(sumo_class or "", "car")


class Occupancy(Options):
    """Car, truck and bus follow FHWA's average vehicle occupancy factors (2018). A tram is taken for a bus."""

    car: Persons = 1.7
    truck: Persons = 1.0
    bus: Persons = 10.7
    tram: Persons = 10.7
    motorcycle: Persons = 1.0
    bicycle: Persons = 1.0

    def of(self, traveller_class: str) -> float:
        return getattr(self, traveller_class, 1.0)
