"""Follows the student's functions: their calls, lines, variables and returns."""

from __future__ import annotations

import contextlib
import dis
import sys
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any

from .journal import Journal, is_followed, running_line
from .limits import printable
from .states import GameState
from .values import described, text_of

# These are parts of a line, and not calls that anyone wrote.
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
UNCHANGING = (int, float, str, tuple, GameState, type(None))


class FrameTracer:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.values: dict[str, object] = {}
        self.variables: dict[str, dict[str, Any]] = {}

    def changed_variables(self, frame: FrameType) -> list[dict[str, Any]]:
        changed = []
        for name, value in frame.f_locals.items():
            if name in frame.f_code.co_freevars or not is_data(name, value):
                continue
            # Describing is the slow part, and only a container can change while it stays the same object.
            if value is self.values.get(name, self) and isinstance(value, UNCHANGING):
                continue
            self.values[name] = value
            variable = described(name, value)
            if variable != self.variables.get(name):
                self.variables[name] = variable
                changed.append(variable)
        return changed

    def __call__(self, frame: FrameType, event: str, argument: Any) -> FrameTracer | None:
        if event == "exception":
            if argument[1] is not self.journal.raised:
                self.journal.raised = argument[1]
                self.journal.note("raise")
            return self
        if not self.journal.room:
            sys.settrace(None)
            return None
        for variable in self.changed_variables(frame):
            self.journal.note("set", variable=variable)
        if event == "line":
            self.journal.note("line", line=frame.f_lineno or 0)
        elif is_unwinding(frame):
            self.journal.note("unwind")
        else:
            self.journal.note("return", line=frame.f_lineno or 0, value=described("", argument))
        return self


class TestWatcher:
    """`source.py` passes the value of each condition through `watch`."""

    def __init__(self) -> None:
        self.journal = Journal(room=0)

    def watch(self, line: int, value: object) -> bool:
        holds = bool(value)
        if self.journal.room:
            self.journal.note("test", line=line, text=printable(text_of(value)), holds=holds)
        return holds


def is_unwinding(frame: FrameType) -> bool:
    """Python reports a call that an exception ends as a return of None. Only its last instruction tells them apart."""
    return not dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith(("RETURN", "YIELD", "RESUME"))


def is_data(name: str, value: object) -> bool:
    return name != "self" and not callable(value) and not isinstance(value, ModuleType)


@contextlib.contextmanager
def traced(journal: Journal) -> Iterator[None]:
    def on_call(frame: FrameType, _event: str, _argument: object) -> FrameTracer | None:
        code = frame.f_code
        if not is_followed(frame) or code.co_name in COMPREHENSIONS:
            return None
        tracer = FrameTracer(journal)
        journal.note(
            "call",
            line=running_line(frame.f_back),
            function=code.co_name,
            defined=code.co_firstlineno,
            arguments=tracer.changed_variables(frame),
        )
        return tracer

    sys.settrace(on_call if journal.room else None)
    try:
        yield
    finally:
        sys.settrace(None)
