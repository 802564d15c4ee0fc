"""A node of a trial, as the student's code sees it. Like the states of the course's trees, it knows no rule."""

from __future__ import annotations

from typing import Any

from .journal import Journal
from .limits import Stopped


class Trial:
    def __init__(self, nodes: list[dict[str, Any]], agents: int, is_maze: bool, journal: Journal) -> None:
        self.nodes = nodes
        self.agents = agents
        self.is_maze = is_maze
        self.journal = journal


def index_of(agent: object) -> int | None:
    """The plus makes a plain number of `True`."""
    return +agent if isinstance(agent, int) and -1000 < agent < 1000 else None


class GameState:
    def __init__(self, trial: Trial, node: int) -> None:
        self._trial = trial
        self._node = node
        self._facts = trial.nodes[node]

    def getLegalActions(self, agentIndex: object = 0) -> list[str]:
        journal, agent = self._trial.journal, index_of(agentIndex)
        journal.listed.add((self._node, agent))
        if journal.room:
            journal.note_at_line("moves", node=self._node, agent=agent)
        return list(self._facts["moves"])

    def generateSuccessor(self, agentIndex: object, action: str) -> GameState:
        journal, agent = self._trial.journal, index_of(agentIndex)
        child = self._facts["moves"].get(action)
        if journal.room:
            journal.note_at_line("generate", node=self._node, agent=agent, child=child)
        if child is None:
            raise KeyError(action)
        journal.generated.add((child, agent))
        return GameState(self._trial, child)

    def getScore(self) -> float:
        journal = self._trial.journal
        journal.evaluated.add(self._node)
        if journal.room:
            journal.note_at_line("evaluate", node=self._node)
        if self._facts["value"] is None:
            raise Exception("getScore() was called on a state that is not a leaf of the search")
        return float(self._facts["value"])

    def isWin(self) -> bool:
        return self._has_ended_in("win")

    def isLose(self) -> bool:
        return self._has_ended_in("loss")

    def getNumAgents(self) -> int:
        return self._trial.agents

    # Other editions of the course have these names.
    getNextState = generateChild = generateSuccessor

    def _has_ended_in(self, result: str) -> bool:
        if self._trial.journal.room:
            self._trial.journal.note_at_line("ask", node=self._node, result=result)
        return bool(self._facts["result"] == result)

    def __getattr__(self, name: str) -> Any:
        if name == "state" and not self._trial.is_maze:
            return self._facts["name"]
        # A real position in a maze has much that this one lacks, though not the name that a tree's has.
        if self._trial.is_maze and name != "state" and not name.startswith("__"):
            raise Stopped("needsRealMaze")
        raise AttributeError(f"'GameState' object has no attribute '{name}'")

    def __eq__(self, other: object) -> bool:
        if isinstance(other, GameState) and self._trial.is_maze:
            return bool(self._facts["key"] == other._facts["key"])
        return self is other

    def __hash__(self) -> int:
        return hash(self._facts["key"])

    def __deepcopy__(self, _: object) -> GameState:
        return self

    def __copy__(self) -> GameState:
        return self

    def __repr__(self) -> str:
        return str(self._facts["name"])
