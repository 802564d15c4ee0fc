"""What the text of the student's file says about its lines, and the same code made to count its steps."""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import Any

SPEND = "__spend_a_step__"
GIVING_UP = ("return None", "raise NotImplementedError")


def facts_of_lines(tree: ast.AST) -> list[dict[str, Any]]:
    """For each line, the names that it reads and writes, and whether it holds the condition of a branch."""
    reads: defaultdict[int, set[str]] = defaultdict(set)
    writes: defaultdict[int, set[str]] = defaultdict(set)
    tests: set[int] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (reads if isinstance(node.ctx, ast.Load) else writes)[node.lineno].add(node.id)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isidentifier():
            # The course looks up an evaluation function by its name.
            reads[node.lineno].add(node.value)
        elif isinstance(node, (ast.If, ast.While)):
            tests.update(range(node.test.lineno, (node.test.end_lineno or node.test.lineno) + 1))
        changed = changed_in_place(node)
        if changed:
            reads[changed.lineno].add(changed.id)
            writes[changed.lineno].add(changed.id)
    return [
        {"line": line, "reads": sorted(reads[line]), "writes": sorted(writes[line]), "tests": line in tests}
        for line in sorted({*reads, *writes, *tests})
    ]


def changed_in_place(node: ast.AST) -> ast.Name | None:
    """The `v` of `v += x`, `v[0] = x` or `v.append(x)`."""
    is_stored_in = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    is_added_to = isinstance(node, ast.Attribute) and node.attr in ("append", "extend", "sort")
    owner = getattr(node, "value", None) if is_stored_in or is_added_to else None
    if isinstance(node, ast.AugAssign):
        owner = node.target
    return owner if isinstance(owner, ast.Name) else None


def functions_in(tree: ast.AST) -> list[tuple[str, int]]:
    return [(node.name, node.lineno) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def returning_lines(tree: ast.AST) -> list[int]:
    spans = (node for node in ast.walk(tree) if isinstance(node, (ast.Return, ast.Lambda)))
    return [line for node in spans for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)]


def empty_classes(tree: ast.AST) -> list[str]:
    """Those that hold no more than a skeleton does. Of two with one name, the later counts."""
    classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    return [name for name, node in classes.items() if all(map(is_filler, node.body))]


def is_filler(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef):
        return statement.name == "__init__" or all(map(is_filler, statement.body))
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant) or ast.unparse(statement).endswith("raiseNotDefined()")
    return isinstance(statement, (ast.Pass, ast.Import)) or ast.unparse(statement).startswith(GIVING_UP)


def guarded_imports(tree: ast.AST) -> set[int]:
    """The lines of those inside a `try`, whose author has seen to a failure."""
    tried = (statement for node in ast.walk(tree) if isinstance(node, ast.Try) for statement in node.body)
    return {statement.lineno for statement in tried if isinstance(statement, (ast.Import, ast.ImportFrom))}


def count_steps(tree: ast.Module) -> None:
    """A trace function could count them too, but it is slower, and a bare `except` would switch it off."""
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            first = node.body[0]
            # It takes the first statement's place, so that no line seems to run which does not.
            node.body.insert(0, placed(ast.Expr(spending()), first))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, placed(spending(), node.target))
    ast.fix_missing_locations(tree)


def spending() -> ast.expr:
    return ast.Call(ast.Name(SPEND, ast.Load()), [], [])


def placed(node: Any, at: ast.stmt | ast.expr) -> Any:
    node.lineno = node.end_lineno = at.lineno
    node.col_offset = node.end_col_offset = 0
    return node
