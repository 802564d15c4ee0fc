"""Finds the annotations on which a Python before 3.14 would stop. The code itself runs without evaluating any."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator

from .source import at_line_of, bound_names

LOOK_UP = "__look_up_an_annotation__"


class AnnotationChecker:
    def __init__(self) -> None:
        # Each name that was not found, with its first line.
        self.unknown: dict[str, int] = {}

    def look_up(self, name: str, line: int) -> None:
        frame = sys._getframe(1)
        try:
            eval(name, frame.f_globals, frame.f_locals)
        except (NameError, AttributeError):
            self.unknown.setdefault(name, line)


def add_look_ups(scope: ast.Module | ast.ClassDef | ast.If | ast.With | ast.Try) -> list[ast.stmt]:
    """Makes the file look up each annotated name where Python would. Returns the look-ups to run at its end."""
    if any(ast.unparse(statement) == "from __future__ import annotations" for statement in scope.body[:3]):
        return []
    body: list[ast.stmt] = []
    later: list[ast.stmt] = []
    for statement in scope.body:
        body += [*map(look_up, annotated_names(statement)), statement]
        if isinstance(statement, ast.ClassDef):
            later += add_look_ups(statement)
        elif isinstance(statement, (ast.If, ast.With, ast.Try)):
            # The block may never run, so its deferred look-ups are dropped.
            add_look_ups(statement)
        elif isinstance(statement, ast.FunctionDef):
            inner = (
                node for node in ast.walk(statement) if isinstance(node, ast.FunctionDef) and node is not statement
            )
            names = (name for function in inner for name in annotated_names(function))
            local = bound_names(statement)
            later += [look_up(name) for name in names if ast.unparse(name).partition(".")[0] not in local]
    scope.body = body
    return later


def annotated_names(statement: ast.stmt) -> Iterator[ast.expr]:
    annotations = [statement.annotation] if isinstance(statement, ast.AnnAssign) else []
    if isinstance(statement, ast.FunctionDef):
        parameters = (node for node in ast.walk(statement.args) if isinstance(node, ast.arg))
        annotations = [own for own in [*(node.annotation for node in parameters), statement.returns] if own]
    for annotation in annotations:
        yield from dotted_names(annotation)


def dotted_names(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, (ast.Name, ast.Attribute)):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from dotted_names(child)


def look_up(name: ast.expr) -> ast.stmt:
    call = ast.Call(ast.Name(LOOK_UP, ast.Load()), [ast.Constant(ast.unparse(name)), ast.Constant(name.lineno)], [])
    statement: ast.stmt = at_line_of(ast.Expr(call), name)
    return statement
