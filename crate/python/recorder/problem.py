"""Stands in for `state.problem` in the course's tree tests, which exposes the whole tree."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from .names import folded
from .run_log import RunLog

# Other editions use these names for the same members.
SYNONYMS = {"children": "successors", "statetochildmap": "statetosuccessormap"}


class TreeProblem:
    def __init__(self, nodes: list[dict[str, Any]], agents: int, root: object, log: RunLog) -> None:
        names = [node["name"] for node in nodes]
        moves = {node["name"]: {move: names[child] for move, child in node["moves"].items()} for node in nodes}
        self._names = names
        self._run_log = log
        self.startState = root
        self.numAgents = agents
        self.winStates = {node["name"] for node in nodes if node["result"] == "win"}
        self.loseStates = {node["name"] for node in nodes if node["result"] == "loss"}
        self.evaluation = {node["name"]: float(node["value"]) for node in nodes if node["value"] is not None}
        self.successors = [(name, move, child) for name, own in moves.items() for move, child in own.items()]
        self.stateToSuccessorMap = defaultdict(dict, moves)
        self.stateToActions = defaultdict(list, {name: list(own) for name, own in moves.items()})

    @property
    def generatedStates(self) -> set[str]:
        return {self._names[0], *(self._names[node] for node, _ in self._run_log.generated)}

    def reset(self) -> None:
        self._run_log.generated.clear()

    def __getattr__(self, name: str) -> Any:
        wanted = SYNONYMS.get(folded(name), folded(name))
        for own in dir(self):
            if folded(own) == wanted and not name.startswith("_"):
                return getattr(self, own)
        raise AttributeError(f"'MultiagentTreeProblem' object has no attribute '{name}'")
