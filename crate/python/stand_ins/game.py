"""Stands in for the course's `game`."""

import os  # noqa: F401 - `from game import *` gives these and all of `util`, as the course's does.
import traceback  # noqa: F401
from typing import ClassVar

from recorder.limits import Stopped
from recorder.missing import missing_getattr, missing_names
from util import *  # noqa: F403

__getattr__ = missing_getattr("game")
globals().update(missing_names("game", "Actions AgentState Configuration Game GameStateData Grid reconstituteGrid"))


class Agent:
    def __init__(self, index: int = 0) -> None:
        self.index = index

    def getAction(self, state: object) -> None:
        raise Stopped("notDefined")

    get_action = getAction


class Directions:
    NORTH = "North"
    SOUTH = "South"
    EAST = "East"
    WEST = "West"
    STOP = "Stop"
    LEFT: ClassVar = {NORTH: WEST, WEST: SOUTH, SOUTH: EAST, EAST: NORTH, STOP: STOP}
    RIGHT: ClassVar = {after: before for before, after in LEFT.items()}
    REVERSE: ClassVar = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST, STOP: STOP}
