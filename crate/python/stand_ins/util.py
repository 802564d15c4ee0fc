"""Stands in for the course's `util`, as far as a search has a use for it."""

from __future__ import annotations

import heapq
import random  # noqa: F401 - `from util import *` gives these, as the course's does.
import sys  # noqa: F401
import time  # noqa: F401
from typing import Any

from recorder.missing import Missing, missing_getattr, missing_names

__getattr__ = missing_getattr("util")
globals().update(
    missing_names(
        "util",
        """FixedRandom PriorityQueueWithFunction TimeoutFunction arrayInvert chooseFromDistribution flipCoin
        getProbability inspect matrixAsList nSample nearestPoint normalize sample sampleFromCounter sign""",
    )
)


def lookup(name: str, namespace: dict[str, Any]) -> Any:
    return namespace[name]


def manhattanDistance(a: tuple[float, float], b: tuple[float, float]) -> float:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


manhattan_distance = manhattanDistance


def pause() -> None:
    input()


class Partial:
    """The course's class may have more methods than its stand-in."""

    def __getattr__(self, name: str) -> Missing:
        return missing_getattr(f"util.{type(self).__name__}")(name)


class Counter(dict[Any, float], Partial):
    __add__ = __radd__ = __sub__ = __mul__ = Missing("util.Counter's arithmetic")

    def copy(self) -> Counter:
        return Counter(self)

    def __missing__(self, key: Any) -> float:
        return self.setdefault(key, 0)

    def argMax(self) -> Any:
        return max(self, key=self.__getitem__, default=None)

    def sortedKeys(self) -> list[Any]:
        return sorted(self, key=self.__getitem__, reverse=True)

    def totalCount(self) -> float:
        return sum(self.values())

    def divideAll(self, divisor: float) -> None:
        self.update({key: value / divisor for key, value in self.items()})

    def normalize(self) -> None:
        self.divideAll(self.totalCount() or 1)


class Stack(Partial):
    def __init__(self) -> None:
        self.list: list[Any] = []

    def push(self, item: Any) -> None:
        self.list.append(item)

    def pop(self) -> Any:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list


class Queue(Stack):
    def push(self, item: Any) -> None:
        self.list.insert(0, item)


class PriorityQueue(Partial):
    def __init__(self) -> None:
        self.heap: list[tuple[float, int, Any]] = []
        self.count = 0

    def push(self, item: Any, priority: float) -> None:
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self) -> Any:
        return heapq.heappop(self.heap)[2]

    def isEmpty(self) -> bool:
        return not self.heap
