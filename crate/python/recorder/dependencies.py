"""Which statements of a notebook or a report its agents depend on."""

from __future__ import annotations

import ast
import dis
import re
from collections.abc import Iterator
from types import CodeType

from .journal import FILE_NAME
from .source import bound_names

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def needed_by_agents(statements: list[ast.stmt]) -> tuple[list[ast.stmt], set[str]]:
    """The imports, and each statement that may change a name that is needed. Then those names."""
    functions = {node.name: node for node in statements if isinstance(node, ast.FunctionDef)}
    variables = {name for statement in statements for name in variables_of(statement)}
    waiting = {statement: changed_by(statement, functions, variables) for statement in statements}
    needed = {node.name for node in statements if isinstance(node, ast.ClassDef) and node.name.endswith("Agent")}
    while found := [statement for statement, changed in waiting.items() if changed & needed]:
        for statement in found:
            del waiting[statement]
            needed |= read_by(statement)
    return [
        node for node in statements if node not in waiting or isinstance(node, (ast.Import, ast.ImportFrom))
    ], needed


def variables_of(statement: ast.stmt) -> set[str]:
    if isinstance(statement, DEFINITIONS):
        return {name for node in ast.walk(statement) if isinstance(node, ast.Global) for name in node.names}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {node.id for node in names if isinstance(node.ctx, ast.Store)}


def changed_by(statement: ast.stmt, functions: dict[str, ast.FunctionDef], variables: set[str]) -> set[str]:
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    changed = bound_names(statement)
    for node in ast.walk(statement):
        if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
            changed.update(re.findall(r"^\w+", ast.unparse(node)))
        elif isinstance(node, ast.Expr):
            # A call whose result is dropped is made for its effect, on any variable that it or its function names.
            named = names_in(node)
            changed |= variables & named.union(*(names_in(functions[name]) for name in named & functions.keys()))
    return changed


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def read_by(statement: ast.stmt) -> set[str]:
    """The global names that it takes from other statements."""
    own = set() if isinstance(statement, DEFINITIONS) else variables_of(statement)
    # The course looks up an evaluation function by its name.
    quoted = {
        node.value for node in ast.walk(statement) if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    return {*globals_in(compile(ast.Module([statement], []), FILE_NAME, "exec")), *quoted} - own


def globals_in(code: CodeType) -> Iterator[str]:
    """Compiled code knows which names are local."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"))
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from globals_in(inner)
