"""Requests timed beside the floor. Every timed request is followed by one for the floor, so both see the same machine."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from benchmarks.floor import QUERIES_HEADER
from benchmarks.site import Reply, Visitor


class Sort(StrEnum):
    PAGE = "Pages"
    SAVE = "Saves"
    API = "API calls"
    DOWNLOAD = "Downloads"


@dataclass
class Timing:
    seconds: list[float] = field(default_factory=list)
    queries: int | None = None
    weight: int = 0  # bytes as sent

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)


class Stopwatch:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.floor = Timing()
        self.timings: defaultdict[tuple[Sort, str], Timing] = defaultdict(Timing)
        # The first pass warms the server up and counts queries. It is not timed.
        self.is_counting = True

    def time(
        self, send: Callable[[Mapping[str, str]], Reply], name: Callable[[Reply], tuple[Sort, str] | None]
    ) -> Reply:
        headers = {QUERIES_HEADER: "1"} if self.is_counting else {}
        reply = send(headers)
        if key := name(reply):
            self._note(self.timings[key], reply)
            self._note(self.floor, self.visitor.get("/floor/", headers))
        return reply

    def ratios(self, sort: Sort) -> list[tuple[float, str, Timing]]:
        """Slowest first."""
        floor = self.floor.median
        timed = ((name, timing) for (its, name), timing in self.timings.items() if its is sort and timing.seconds)
        return sorted(((timing.median / floor, name, timing) for name, timing in timed), key=lambda row: -row[0])

    def _note(self, timing: Timing, reply: Reply) -> None:
        timing.weight = max(timing.weight, len(reply.body))
        if self.is_counting:
            timing.queries = max(timing.queries or 0, int(reply.headers[QUERIES_HEADER]))
        else:
            timing.seconds.append(reply.seconds)
