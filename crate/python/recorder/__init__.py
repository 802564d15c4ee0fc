"""Runs a student's agents on the test cases that it is sent, and records what they did. Rust does the judging.

Requests and answers are JSON, in the forms that `crate/src/debug/protocol.rs` defines.
"""

from __future__ import annotations

import json

from .program import Program
from .runner import run_cases


class Recorder:
    """A recorder serves only one file, since student code can change the interpreter in ways that cannot be undone."""

    def __init__(self) -> None:
        self.program = Program()

    def answer(self, text: str) -> str:
        request = json.loads(text)
        if "load" in request:
            return json.dumps(self.program.load(**request["load"]))
        return json.dumps(run_cases(self.program, **request["run"]), check_circular=False)
