"""An import that cannot be found fails only when it is used. Editors add stray ones."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from .limits import Stopped

OPERATORS = "add sub mul truediv floordiv mod pow"
USES = "call neg pos abs lt le gt ge float int index bool len iter mro_entries"


class Missing:
    def __init__(self, name: str) -> None:
        self.missing_name = name

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    # Annotations such as `Array[int] | None` are no use of it.
    def __getitem__(self, _: object) -> Missing:
        return self

    __or__ = __ror__ = __getitem__


def refuse(missing: Missing, *_: object, **__: object) -> NoReturn:
    raise Stopped("missing", missing.missing_name)


for use in [*USES.split(), *(side + operator for operator in OPERATORS.split() for side in ("", "r"))]:
    setattr(Missing, f"__{use}__", refuse)


def forgiving_import(guarded_lines: set[int], name: str, *arguments: Any) -> Any:
    try:
        return builtins.__import__(name, *arguments)
    except ImportError:
        if sys._getframe(1).f_lineno in guarded_lines:
            raise
        return Missing(name)


def lacking(module: str) -> Callable[[str], Missing]:
    """A stand-in's `__getattr__`, for all else that the course's module may have."""

    def look_up(name: str) -> Missing:
        if name.startswith("__"):
            raise AttributeError(name)
        return Missing(f"{module}.{name}")

    return look_up
