"""A placeholder for a missing module or member, which stops a run only when it is used."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

from .limits import Unavailable
from .names import in_snake_case

OPERATORS = "add sub mul matmul truediv floordiv mod pow and xor"
USES = """call neg pos abs invert round lt le gt ge eq ne float int index bool len iter next contains setitem enter
    instancecheck mro_entries"""


class Missing:
    def __init__(self, name: str) -> None:
        self.missing_name = name

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    # A type alias, such as `Array[int] | None`, does not count as a use.
    def __getitem__(self, _: object) -> Missing:
        return self

    __or__ = __ror__ = __getitem__


def refuse(missing: Missing, *_: object, **__: object) -> NoReturn:
    raise Unavailable("missing", missing.missing_name)


for use in [*USES.split(), *(side + operator for operator in OPERATORS.split() for side in ("", "r"))]:
    setattr(Missing, f"__{use}__", refuse)


def missing_getattr(owner: str) -> Callable[[str], Missing]:
    """Makes a stand-in's `__getattr__`, which gives a placeholder for any name that the stand-in lacks."""

    def look_up(name: str) -> Missing:
        if name.startswith("__"):
            raise AttributeError(name)
        return Missing(f"{owner}.{name}")

    return look_up


def missing_names(module: str, names: str) -> dict[str, Missing]:
    """The names that `from module import *` gives in the course, and that its stand-in does not implement."""
    functions = [in_snake_case(name) for name in names.split() if name[0].islower()]
    return {name: Missing(f"{module}.{name}") for name in names.split() + functions}
