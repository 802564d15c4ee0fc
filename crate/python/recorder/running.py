"""Asks one of the student's agents for its move on each trial."""

from __future__ import annotations

import random
from typing import Any

from .endings import ending_of
from .journal import Journal
from .limits import limited
from .program import Program
from .states import GameState, Trial
from .tracing import traced
from .values import described

# Enough for an agent that searches every child twice, at every level.
STEPS = 100_000
STEPS_PER_NODE = 200
EVENTS = 2_000
EVENTS_PER_NODE = 100


def run_trials(
    program: Program, agent_class: str, trials: list[dict[str, Any]], stop_after: list[str]
) -> list[dict[str, Any]]:
    """As in the course, each tree gets a new agent, and one agent plays all the turns of a game."""
    agent = None
    recordings = []
    for trial in trials:
        size = len(trial["nodes"])
        journal = Journal(room=EVENTS + EVENTS_PER_NODE * size if trial["detailed"] else 0)
        root = GameState(Trial(trial["nodes"], trial["agents"], trial["isMaze"], journal), 0)
        random.seed(0)
        try:
            with limited(program.budget, STEPS + STEPS_PER_NODE * size, journal):
                if agent is None or not trial["isMaze"]:
                    agent = getattr(program.module, agent_class)(depth=trial["depth"])
                with traced(journal):
                    move = agent.getAction(root)
            child = root._facts["moves"].get(move) if isinstance(move, str) else None
            ending = {"played": {"child": child, "text": described("", move)["text"]}}
        except BaseException as error:
            ending = {"failed": ending_of(error)}
        recordings.append(
            {"uses": journal.uses(), "events": journal.events, "whole": journal.room > 0, "ending": ending}
        )
        if ending.get("failed", {}).get("reason") in stop_after:
            break
    return recordings
