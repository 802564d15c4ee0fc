"""What one run of the student's code has done so far."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any

FILE_NAME = "multiAgents.py"


def is_followed(frame: FrameType) -> bool:
    """The evaluation function is the course's, so what it does counts as done by the line that calls it."""
    code = frame.f_code
    return code.co_filename == FILE_NAME and code.co_name != "scoreEvaluationFunction"


def running_line(frame: FrameType | None) -> int:
    while frame is not None and not is_followed(frame):
        frame = frame.f_back
    return frame.f_lineno if frame else 0


class Journal:
    """It has room for so many events of any kind. After those it takes only the uses of states that are new."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.events: list[dict[str, Any]] = []
        self.uses: set[tuple[object, ...]] = set()

    @property
    def is_detailed(self) -> bool:
        return self.room > 0

    def note(self, kind: str, **facts: Any) -> None:
        if self.is_detailed:
            self.events.append({kind: facts})
            self.room -= 1
            if not self.is_detailed:
                self.events.append({"cutOff": {}})

    def note_use(self, kind: str, **facts: Any) -> None:
        use = (kind, *facts.values())
        if self.is_detailed:
            self.note(kind, line=running_line(sys._getframe(2)), **facts)
        elif use not in self.uses:
            self.events.append({kind: {"line": running_line(sys._getframe(2)), **facts}})
        self.uses.add(use)
