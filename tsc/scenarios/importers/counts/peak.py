"""The busiest hour of a count, and how unevenly its traffic came."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.volumes import Bin, MovementCounts

_HOUR_S, _QUARTER_S = 3600, 900


class PeakHour(NamedTuple):
    begin_s: int
    vehicles: float
    factor: float | None  # the hour's vehicles over four times those of its busiest 15 minutes

    @property
    def span(self) -> Bin:
        return self.begin_s, self.begin_s + _HOUR_S

    def __str__(self) -> str:
        factor = f", peak-hour factor {self.factor:.2f}" if self.factor else ""
        return f"{' to '.join(map(words.clock, self.span))}, {self.vehicles:,.0f} vehicles{factor}"


def peak_hour(movements: list[MovementCounts]) -> PeakHour | None:
    """The 60 minutes of whole bins, without a break, that hold most vehicles. The earliest wins a tie."""
    totals: dict[Bin, float] = defaultdict(float)
    for counted in movements:
        for span, count in counted.vehicles.items():
            totals[span] += count
    hours = dict(_runs(totals, _HOUR_S))
    if not any(hours.values()):
        return None
    begin_s = max(hours, key=hours.__getitem__)
    within = {span: count for span, count in totals.items() if begin_s <= span[0] < begin_s + _HOUR_S}
    quarter = max((count for _, count in _runs(within, _QUARTER_S)), default=0)
    is_fine = all(end - begin <= _QUARTER_S for begin, end in within)
    return PeakHour(begin_s, hours[begin_s], hours[begin_s] / (4 * quarter) if quarter and is_fine else None)


def peak_notes(movements: list[MovementCounts]) -> Iterator[str]:
    """The peak hour of all junctions together and, if there are several, of each."""
    if overall := peak_hour(movements):
        yield f"Peak hour: {overall}."
    by_junction = defaultdict(list)
    for counted in movements:
        by_junction[counted.junction.id].append(counted)
    for junction, own in by_junction.items():
        if len(by_junction) > 1 and (peak := peak_hour(own)):
            yield f"  {junction}: {peak}"


def _runs(totals: dict[Bin, float], length_s: int) -> Iterator[tuple[int, float]]:
    """The begin and the total of each span of this length that bins fill."""
    spans = sorted(totals)
    for first, (begin_s, _) in enumerate(spans):
        reached_s, total = {begin_s}, 0.0
        for at in range(first, len(spans)):
            if spans[at][0] >= begin_s + length_s:
                break
            if spans[at][0] in reached_s and spans[at][1] <= begin_s + length_s:
                reached_s.add(spans[at][1])
                total += totals[spans[at]]
        if begin_s + length_s in reached_s:
            yield begin_s, total
