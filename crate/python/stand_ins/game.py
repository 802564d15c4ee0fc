"""Stands in for the course's `game`."""

import os  # noqa: F401 - `from game import *` gives this and all of `util`, as the course's does.
from typing import ClassVar

from recorder.limits import Stopped
from recorder.missing import lacking
from util import *  # noqa: F403

__getattr__ = lacking("game")


class Agent:
    def __init__(self, index: int = 0) -> None:
        self.index = index

    def getAction(self, state: object) -> None:
        raise Stopped("notDefined")


class Directions:
    NORTH = "North"
    SOUTH = "South"
    EAST = "East"
    WEST = "West"
    STOP = "Stop"
    LEFT: ClassVar = {NORTH: WEST, WEST: SOUTH, SOUTH: EAST, EAST: NORTH, STOP: STOP}
    RIGHT: ClassVar = {after: before for before, after in LEFT.items()}
    REVERSE: ClassVar = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST, STOP: STOP}
