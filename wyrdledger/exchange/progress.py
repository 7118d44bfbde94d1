"""Telling how far a long job has got."""

import sys
from collections.abc import Callable

Progress = Callable[[int, int], None]  # how many are done, and how many there are


def no_progress(done: int, total: int) -> None:
    """For a caller that shows none."""


def show_progress(noun: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        # The cursor goes back to the start, so that whatever is printed next covers this.
        words = f"{noun} {done:,} of {total:,}"
        sys.stderr.write(f"{words if done < total else ' ' * len(words)}\r")
        sys.stderr.flush()
