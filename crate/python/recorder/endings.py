"""How a run ended, when it did not return."""

from __future__ import annotations

import traceback
from typing import Any

from .journal import FILE_NAME, is_followed
from .limits import Stopped, printable

LONGEST_MESSAGE = 300

REASONS: dict[type[BaseException], str] = {
    SyntaxError: "syntax",
    RecursionError: "recursion",
    MemoryError: "memory",
    SystemExit: "exit",
}


def ending_of(error: BaseException) -> dict[str, Any]:
    """Its lines are the student's that were running, the innermost first."""
    running = [line for frame, line in traceback.walk_tb(error.__traceback__) if is_followed(frame)]
    lines = [line for line in reversed(running) if line]
    if isinstance(error, Stopped):
        return {"reason": error.reason, "exception": "", "message": error.detail, "lines": lines}

    # Python 3.14 reports it so when `text += more` runs out of memory.
    if isinstance(error, SystemError) and isinstance(error.__cause__, MemoryError):
        error = error.__cause__
    reason = next((reason for kind, reason in REASONS.items() if isinstance(error, kind)), "exception")
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        lines, message = [error.lineno or 1], error.msg
    elif reason == "syntax":
        reason = "exception"
    return {
        "reason": reason,
        "exception": type(error).__name__,
        "message": printable(message[:LONGEST_MESSAGE]),
        "lines": lines,
    }
