"""Stands in for the rest of `multiAgents.py`, around classes that were copied out of it."""

from __future__ import annotations

import math
import random
import sys
from typing import Any

import util
from game import Agent, Directions
from recorder.states import GameState

__all__ = ["Agent", "Directions", "GameState", "MultiAgentSearchAgent", "math", "random", "sys", "util"]


class MultiAgentSearchAgent(Agent):
    def __init__(self, evalFn: Any = None, depth: Any = 2, eval_fn: Any = None) -> None:
        self.index = 0
        self.depth = int(depth)
        self.evaluationFunction = self.evaluation_function = GameState.getScore
