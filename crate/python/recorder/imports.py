"""Lets imports fail until the module is used, since editors add stray imports that do no harm."""

from __future__ import annotations

import ast
import builtins
import difflib
import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .limits import Unavailable, printable
from .missing import Missing
from .names import folded
from .python2 import syntax as python2_syntax

# The course's other modules, which have no stand-in.
COURSE_MODULES = "ghostagents graphicsdisplay graphicsutils keyboardagents layout pacai pacmanagents textdisplay"
STANDARD_MODULES: frozenset[str] = getattr(sys, "stdlib_module_names", frozenset())

plain_import = builtins.__import__


class Importer:
    def __init__(self, tree: Callable[[], ast.AST]) -> None:
        """The file's tree is asked for only when an import fails, since parsing the course's modules is slow."""
        self.tree = tree
        # The names that failed imports inside a `try` would have defined, each with its module.
        self.undefined: dict[str, str] = {}
        self.notes: list[dict[str, Any]] = []
        # The missing modules of `from … import *`. Any undefined name may have come from one of them.
        self.starred: list[str] = []

    @functools.cached_property
    def guarded(self) -> dict[int, list[ast.alias]]:
        """An import inside a `try` is allowed to raise, since its author handles the failure."""
        tried = (statement for node in ast.walk(self.tree()) if isinstance(node, ast.Try) for statement in node.body)
        return {node.lineno: node.names for node in tried if isinstance(node, (ast.Import, ast.ImportFrom))}

    def __call__(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        frame = sys._getframe(1)
        while frame.f_back and frame.f_globals is not globals:
            frame = frame.f_back
        try:
            module = plain_import(name, globals, locals, fromlist, level)
        except SyntaxError:
            raise
        except Exception as error:
            if frame.f_lineno in self.guarded:
                self.undefined.update({alias.asname or alias.name: name for alias in self.guarded[frame.f_lineno]})
                raise
            if frame.f_code.co_name != "<module>":
                raise Unavailable("missing", name) from None
            self.starred += [name] if fromlist == ("*",) else []
            if not is_expected_elsewhere(name, error):
                self.note(frame.f_lineno, name, nearest(name, [*STANDARD_MODULES, "util", "game", "pacman"]))
            return Missing(name)
        absent = [wanted for wanted in fromlist or () if wanted != "*" and is_absent(wanted, module)]
        if not absent or frame.f_code.co_name != "<module>" or frame.f_lineno in self.guarded:
            return module
        for wanted in absent:
            self.note(frame.f_lineno, f"{name}.{wanted}", nearest(wanted, dir(module)))
        present = {wanted: getattr(module, wanted) for wanted in fromlist if wanted not in absent}
        return type(name, (), {**present, **{wanted: Missing(f"{name}.{wanted}") for wanted in absent}})

    def missing_module_for(self, error: BaseException, read: list[str]) -> str | None:
        """The module whose absence may explain an error, on a line that reads these names."""
        if isinstance(error, ModuleNotFoundError):
            return error.name
        if type(error) is NameError and self.starred:
            return self.starred[0]
        if isinstance(error, NameError) or "'NoneType' object" in str(error):
            return next((self.undefined[name] for name in read if name in self.undefined), None)
        return None

    def note(self, line: int, name: str, nearest: str | None) -> None:
        self.notes.append({"code": "failedImport", "line": line, "name": printable(name), "nearest": nearest})


def tolerate_failed_imports_in(folder: Path, on_failure: Callable[[str], object]) -> None:
    """Gives each Python file of the folder an `Importer`. Some editions import what a search never uses."""
    folder = folder.absolute()

    @functools.cache
    def importer_of(file: str) -> Importer | None:
        path = Path(file).absolute()
        return Importer(lambda: tree_of(path)) if path.parent == folder and path.is_file() else None

    def choose(name: str, globals: Any = None, *others: Any, **keywords: Any) -> Any:
        importer = importer_of(globals.get("__file__") or "") if isinstance(globals, dict) else None
        if importer is None:
            return plain_import(name, globals, *others, **keywords)
        module = importer(name, globals, *others, **keywords)
        while importer.notes:
            on_failure(importer.notes.pop()["name"])
        return module

    builtins.__import__ = choose


def tree_of(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes())
    except SyntaxError:
        return python2_syntax.parse(path.read_text(encoding="utf-8-sig"), str(path))


def is_expected_elsewhere(name: str, error: Exception) -> bool:
    """Whether the student's own Python has the module: one of the course's, or one like `turtle` that is not here."""
    is_standard = name.partition(".")[0] in STANDARD_MODULES and getattr(error, "name", None) in STANDARD_MODULES
    return is_standard or folded(name.partition(".")[0]) in COURSE_MODULES.split()


def is_absent(name: str, module: object) -> bool:
    """A stand-in offers any name, since editions differ. But a name that is close to a real one counts as a typo."""
    if name in dir(module):
        return False
    is_a_typo = isinstance(getattr(module, name, None), Missing) and nearest(name, dir(module))
    return bool(is_a_typo) or not hasattr(module, name)


def nearest(name: str, known: list[str]) -> str | None:
    return next(iter(difflib.get_close_matches(name, sorted({*known} - {name}), n=1, cutoff=0.75)), None)
