"""Describes the error that ended a run."""

from __future__ import annotations

import ast
import re
import traceback
from types import FrameType
from typing import Any

from .limits import Stopped, printable
from .run_log import FILE_NAME, is_student_frame
from .source import needs_python_3

LONGEST_MESSAGE = 300
SYSTEM_MODULES = ("os", "getpass", "threading")

REASONS: dict[type[BaseException], str] = {
    RecursionError: "recursion",
    MemoryError: "memory",
    SystemExit: "exit",
}

PYTHON_2_SYNTAX = re.compile(
    r"""(^|:) \s* (print|exec) \s* ["'] | (^|:) \s* (print|exec) \s+ [\w\[>] | \b (except|raise) \s+ [\w.]+ \s* ,
    | \b lambda \s* \( \w+ \s* , | \b def \s+ \w+ \s* \( (.*,)? \s* \( \w+ \s* , [\w\s,]+ \) .* \) \s* : | <>
    | \b \d+ L \b""",
    re.VERBOSE,
)
STRING_OR_COMMENT = re.compile(r"""(["']).*?(?<!\\)\1|#.*""")


def describe_error(error: BaseException, code: str) -> dict[str, Any]:
    """The result's `lines` are the student's running lines, innermost first. `code` helps to spot Python 2."""
    frames = list(traceback.walk_tb(error.__traceback__))
    lines = [line for frame, line in reversed(frames) if line and is_student_frame(frame)]
    if isinstance(error, Stopped):
        return {"reason": error.reason, "exception": "", "message": printable(error.detail), "lines": lines}

    # Python 3.14 raises a SystemError when `text += more` runs out of memory.
    if isinstance(error, SystemError) and isinstance(error.__cause__, MemoryError):
        error = error.__cause__
    reason = next((reason for kind, reason in REASONS.items() if isinstance(error, kind)), "exception")
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        reason = "python2" if is_python_2(error, code) else "syntax"
        lines, message = [error.lineno or 1], error.msg
    elif isinstance(error, SyntaxError) and has_python_2_syntax(error):
        reason, lines = "python2", []
    elif is_denied(error, frames[-1][0] if frames else None):
        reason = "denied"
    return {
        "reason": reason,
        "exception": type(error).__name__,
        "message": printable(message[:LONGEST_MESSAGE]),
        "lines": lines,
    }


def is_python_2(error: SyntaxError, code: str) -> bool:
    """Whether Python 2 allows what is wrong with the line."""
    if isinstance(error, TabError):
        # To Python 2 a tab is eight spaces.
        try:
            return not needs_python_3(ast.parse(code.expandtabs(8)))
        except SyntaxError as other:
            return has_python_2_syntax(other)
    return has_python_2_syntax(error)


def has_python_2_syntax(error: SyntaxError) -> bool:
    return PYTHON_2_SYNTAX.search(STRING_OR_COMMENT.sub(r"\1\1", error.text or "")) is not None


def is_denied(error: BaseException, innermost: FrameType | None) -> bool:
    """Whether the error comes from asking for a file, the network, a process, a thread or an environment variable."""
    is_from_the_system = innermost is not None and innermost.f_globals.get("__name__") in SYSTEM_MODULES
    return isinstance(error, OSError) or (is_from_the_system and isinstance(error, (KeyError, RuntimeError)))
