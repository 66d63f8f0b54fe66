"""Lets long jobs say how far they are, without knowing who is watching."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")

# Called with the job's name, the steps done and the steps in all.
watcher: ContextVar[Callable[[str, int, int], None] | None] = ContextVar("watcher", default=None)


def track(items: Iterable[Item], job: str, total: int) -> Iterator[Item]:
    report = watcher.get()
    for done, item in enumerate(items, 1):
        yield item
        if report:
            report(job, done, total)
