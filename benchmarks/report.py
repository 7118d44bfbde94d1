"""The timings as Markdown."""

import statistics
from collections.abc import Iterator

from benchmarks.stopwatch import Sort, Stopwatch

GOALS = {Sort.PAGE: 4, Sort.SAVE: 8}


def tables(stopwatch: Stopwatch) -> Iterator[str]:
    floor = stopwatch.floor
    yield f"Floor: {floor.median * 1000:.2f} ms, {floor.queries} queries, {len(floor.seconds):,} requests."
    for sort in Sort:
        if not (ratios := stopwatch.ratios(sort)):
            continue
        yield f"\n## {sort}\n"
        summary = f"{len(ratios)} timed. Median {statistics.median(row[0] for row in ratios):.2f}x, worst {ratios[0][0]:.1f}x."
        yield summary + (
            f" Past {GOALS[sort]}x: {sum(row[0] > GOALS[sort] for row in ratios)}." if sort in GOALS else ""
        )
        yield "\n| Route | x floor | ms | Queries | KB sent |\n|---|--:|--:|--:|--:|"
        for ratio, name, timing in ratios:
            queries = "" if timing.queries is None else timing.queries
            yield f"| {name} | {ratio:.1f} | {timing.median * 1000:.1f} | {queries} | {timing.weight / 1024:.1f} |"
