"""Asks one of the student's agents for its move on each trial."""

from __future__ import annotations

import random
from typing import Any

from .journal import Journal
from .limits import limited
from .program import Program
from .states import Trial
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
    get_action = program.edition.spell("getAction")
    recordings = []
    for trial in trials:
        size = len(trial["nodes"])
        journal = Journal(room=EVENTS + EVENTS_PER_NODE * size if trial["detailed"] else 0)
        root = Trial(trial, journal, program.edition.state_class).root
        program.tests.journal = journal
        random.seed(0)
        try:
            with limited(program.budget, STEPS + STEPS_PER_NODE * size, journal):
                if agent is None or not trial["isMaze"]:
                    agent = new_agent(program, agent_class, trial)
                with traced(journal):
                    move = getattr(agent, get_action)(root)
            child = root._facts["moves"].get(move) if isinstance(move, str) else None
            ending = {"played": {"child": child, "text": described("", move)["text"]}}
        except BaseException as error:
            failure = program.ending_of(error)
            if failure["reason"] == "notDefined" and not failure["lines"]:
                failure.update(reason="noGetAction", message=get_action)
            ending = {"failed": failure}
            # It may have been stopped halfway through changing itself.
            agent = None
        recordings.append(
            {"uses": journal.uses(), "events": journal.events, "whole": journal.room > 0, "ending": ending}
        )
        if ending.get("failed", {}).get("reason") in stop_after:
            break
    return recordings


def new_agent(program: Program, agent_class: str, trial: dict[str, Any]) -> Any:
    """A game shows its agent the first position before it asks for a move."""
    agent = program.edition.make_agent(getattr(program.module, agent_class), trial["depth"])
    register = program.edition.spell("registerInitialState")
    if trial["isMaze"] and register in dir(agent):
        getattr(agent, register)(Trial(trial, Journal(room=0), program.edition.state_class).root)
    return agent
