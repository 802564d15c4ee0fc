"""Runs the course's own autograder, in a copy of its folder that the page has made."""

from __future__ import annotations

import contextlib
import os
import runpy
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from .journal import FILE_NAME
from .limits import console
from .program import use_modules_of

MOST_PRINTED = 1_000_000


class Relay:
    def __init__(self, send: Callable[[str], object]) -> None:
        self.send = send
        self.printed = 0

    def take(self, text: str) -> None:
        # The autograder's own lines are the log, so they get through however much the student prints.
        if self.printed < MOST_PRINTED or text.startswith(("***", "###")) or text == "\n":
            self.send(text[:MOST_PRINTED])
        self.printed += len(text)


def run_autograder(code: str, folder: str, question: str, send: Callable[[str], object]) -> None:
    use_modules_of(folder)
    sys.modules.pop("multiAgents", None)
    os.chdir(folder)
    Path(FILE_NAME).write_text(code, encoding="utf-8")
    # A browser has no alarms. Without this name the course looks at the clock instead.
    vars(signal).pop("SIGALRM", None)
    sys.argv = ["autograder.py", "-q", question, "--no-graphics"]
    sys.stdin = relay = console(Relay(send).take)
    with contextlib.redirect_stdout(relay), contextlib.redirect_stderr(relay):
        try:
            runpy.run_path("autograder.py", run_name="__main__")
        except SystemExit:
            pass
        except BaseException:
            traceback.print_exc()
