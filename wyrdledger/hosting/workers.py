"""The few threads on which most requests are answered.

The server has many, so that saves can wait their turn, and it uses each in rotation. Answering on all of them costs
15 MB of stacks, and 16 pages drawn at once take at least a quarter longer than the same pages drawn in turn.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore
from typing import TypeVar

T = TypeVar("T")


class Workers:
    """A small pool of threads. Work that finds none free within `patience` seconds is done by the caller's own."""

    def __init__(self, count: int, *, patience: float) -> None:
        self._threads, self._idle, self._patience = ThreadPoolExecutor(count), Semaphore(count), patience

    def run(self, work: Callable[[], T]) -> T:
        if not self._idle.acquire(timeout=self._patience):
            return work()
        try:
            return self._threads.submit(work).result()
        finally:
            self._idle.release()
