"""Stands in for the course's `pacman`, which a search imports only for its annotations."""

import random
import sys

import util
from game import Directions
from recorder.missing import lacking
from recorder.states import GameState

__all__ = ["Directions", "GameState", "random", "sys", "util"]
__getattr__ = lacking("pacman")
