"""The recorder as a process: a request on each line of standard input, and an answer on each line of output."""

import contextlib
import os
import sys

from . import Recorder

MOST_BYTES = 512 << 20


def limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # macOS refuses the limit.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


def main() -> None:
    # The student's code may read or write the standard streams below Python, so the talk moves off them.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    limit_memory()
    recorder = Recorder()
    for request in requests:
        print(recorder.answer(request), file=answers, flush=True)


main()
