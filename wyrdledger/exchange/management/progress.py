"""Showing on a terminal how far a long command has got."""

import sys


def show_progress(noun: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        # The cursor goes back to the start, so that whatever is printed next covers this.
        words = f"{noun} {done:,} of {total:,}"
        sys.stderr.write(f"{words if done < total else ' ' * len(words)}\r")
        sys.stderr.flush()
