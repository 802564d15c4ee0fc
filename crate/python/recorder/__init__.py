"""Runs a student's agents on the trees that it is given, and tells what they did. It judges nothing.

Requests and answers are JSON. `crate/src/debug/protocol.rs` has their forms.
"""

from __future__ import annotations

import json

from .program import Program
from .runner import run_cases


class Recorder:
    """It serves one file, since code can change the interpreter that runs it in ways that nothing can undo."""

    def __init__(self) -> None:
        self.program = Program()

    def answer(self, text: str) -> str:
        request = json.loads(text)
        if "load" in request:
            return json.dumps(self.program.load(**request["load"]))
        return json.dumps(run_cases(self.program, **request["run"]), check_circular=False)
