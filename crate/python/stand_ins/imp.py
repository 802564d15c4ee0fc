"""Python no longer has this module, with which older editions of the autograder load their files."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import TextIO

PY_SOURCE = 1

new_module = ModuleType


def load_module(name: str, file: TextIO, path: str, _description: object) -> ModuleType:
    module = sys.modules.setdefault(name, ModuleType(name))
    module.__file__ = file.name
    exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
    return module
