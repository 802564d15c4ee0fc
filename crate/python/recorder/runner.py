"""Asks one of the student's agents for its move on each test case."""

from __future__ import annotations

import random
from typing import Any

from .limits import limited
from .program import Program
from .run_log import RunLog
from .states import TestCase
from .tracing import traced
from .values import describe

# These budgets are enough for an agent that searches every child twice, at every level.
STEPS = 100_000
STEPS_PER_NODE = 200
EVENTS = 2_000
EVENTS_PER_NODE = 100
FIRST_DRAW = random.Random(0).random()


def run_cases(
    program: Program, agent_class: str, cases: list[dict[str, Any]], stop_after: list[str]
) -> list[dict[str, Any]]:
    """As in the course, each tree gets a new agent, and one agent plays all the turns of a game."""
    agent = None
    records = []
    for case in cases:
        case["standsForAMaze"] = case["scoresEverywhere"] or program.edition.course != "cs188"
        record, agent = run_case(program, agent_class, agent, case, stop=False)
        # Where Pacman can always stop, the code may remove Stop from his moves without looking for it.
        raised = record["ending"].get("failed", {}).get("exception")
        if raised in ("ValueError", "KeyError") and case["standsForAMaze"] and program.edition.has_stop:
            record, agent = run_case(program, agent_class, agent, case, stop=True)
        records.append(record)
        if record["ending"].get("failed", {}).get("reason") in stop_after:
            break
    return records


def run_case(
    program: Program, agent_class: str, agent: Any, case: dict[str, Any], stop: bool
) -> tuple[dict[str, Any], Any]:
    """Gives the record of the run, and the agent for the next turn."""
    get_action = program.edition.spell("getAction")
    size = len(case["nodes"])
    log = RunLog(events_left=EVENTS + EVENTS_PER_NODE * size if case["traced"] else 0)
    root = TestCase(case, log, program.edition.state_class, stop).root
    program.conditions.log = log
    random.seed(0)
    try:
        with limited(program.budget, STEPS + STEPS_PER_NODE * size, log):
            if agent is None or not case["isMaze"]:
                agent = new_agent(program, agent_class, case)
            with traced(log):
                move = getattr(agent, get_action)(root)
        child = root._child(move) if isinstance(move, str) else None
        ending = {"played": {"child": child, "text": describe("", move)["text"]}}
    except BaseException as error:
        failure = program.describe_error(error)
        if failure["reason"] == "notDefined" and not failure["lines"]:
            failure.update(reason="noGetAction", message=get_action)
        ending = {"failed": failure}
        # The agent may have been stopped halfway through changing its own state.
        agent = None
    record: dict[str, Any] = {
        "calls": log.state_calls(),
        "events": log.events,
        "is_complete": log.events_left > 0,
        "ending": ending,
    }
    record["drew"] = random.random() != FIRST_DRAW
    return record, agent


def new_agent(program: Program, agent_class: str, case: dict[str, Any]) -> Any:
    """A game shows its agent the first position before it asks for a move."""
    agent = program.edition.make_agent(getattr(program.module, agent_class), case["depth"])
    register = program.edition.spell("registerInitialState")
    if case["isMaze"] and register in dir(agent):
        getattr(agent, register)(TestCase(case, RunLog(events_left=0), program.edition.state_class).root)
    return agent
