"""Loads the student's file, among the course's modules or their stand-ins."""

from __future__ import annotations

import ast
import builtins
import functools
import importlib
import random
import sys
import warnings
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from . import source
from .endings import ending_of
from .journal import FILE_NAME, Journal
from .limits import Budget, Stopped, limited
from .missing import forgiving_import

STAND_INS = str(Path(__file__).parent.parent / "stand_ins")
LOADING_STEPS = 2_000_000

plain_path = list(sys.path)


def use_modules_of(folder: str | None) -> None:
    """Forgets the modules of the last run, which may have been edited since."""
    added = tuple(path for path in sys.path if path not in plain_path)
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(added):
            del sys.modules[name]
    sys.path[:] = [*plain_path, *([folder] if folder else []), STAND_INS]
    sys.dont_write_bytecode = True
    importlib.invalidate_caches()
    # The course's own files raise these on a recent Python.
    warnings.simplefilter("ignore")


def not_written() -> NoReturn:
    raise Stopped("notDefined")


class Program:
    def __init__(self) -> None:
        self.budget = Budget()
        self.module = ModuleType("multiAgents")

    def load(self, code: str, folder: str | None) -> dict[str, Any]:
        use_modules_of(folder)
        offered = {**vars(builtins), source.SPEND: self.budget.spend, "exit": sys.exit, "quit": sys.exit}
        vars(self.module).update(__file__=FILE_NAME, __builtins__=offered)
        sys.modules["multiAgents"] = self.module
        random.seed(0)
        try:
            tree = ast.parse(code, FILE_NAME)
            facts = {
                "lines": source.facts_of_lines(tree),
                "functions": source.functions_in(tree),
                "returns": source.returning_lines(tree),
                "empty": source.empty_classes(tree),
            }
            offered["__import__"] = functools.partial(forgiving_import, source.guarded_imports(tree))
            source.count_steps(tree)
            compiled = compile(tree, FILE_NAME, "exec", dont_inherit=True)
            with limited(self.budget, LOADING_STEPS, Journal(room=0)):
                util: Any = importlib.import_module("util")
                util.raiseNotDefined = not_written
                exec(compiled, vars(self.module))
        except BaseException as error:
            return {"failure": ending_of(error)}
        classes = [name for name, value in vars(self.module).items() if isinstance(value, type)]
        return {"loaded": {"classes": classes, **facts}}
