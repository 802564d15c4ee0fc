"""Code that was copied out of its file, as into a lab report or a notebook."""

from __future__ import annotations

import ast
import re
import textwrap

from .journal import FILE_NAME
from .source import bound_names

FENCED = re.compile(r"^```.*\n((?s:.*?))(?:^```|\Z)", re.MULTILINE)
# As `formats/python` heads each cell of a notebook.
CELL = re.compile(r"^# \[Cell \d+]\n((?s:.*?))(?=^# \[Cell |\Z)", re.MULTILINE)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
BASE_CLASSES = ("Agent", "MultiAgentSearchAgent")


def parse(code: str) -> ast.Module:
    if CELL.match(code):
        return definitions_in(code, list(CELL.finditer(code)))
    try:
        return ast.parse(textwrap.dedent(code), FILE_NAME)
    except SyntaxError:
        blocks = list(FENCED.finditer(code))
        if not any(defines_an_agent(block[1]) for block in blocks):
            raise
    return definitions_in(code, blocks)


def definitions_in(code: str, blocks: list[re.Match[str]]) -> ast.Module:
    """Blocks also hold commands, output and experiments, which are left out. Lines keep their numbers."""
    statements: list[ast.stmt] = []
    for block in blocks:
        try:
            statements += ast.parse("\n" * code.count("\n", 0, block.start(1)) + block[1], FILE_NAME).body
        except SyntaxError:
            if defines_an_agent(block[1]):
                raise
    definitions = [statement for statement in statements if isinstance(statement, DEFINITIONS)]
    used = {node.id for definition in definitions for node in ast.walk(definition) if isinstance(node, ast.Name)}

    def is_needed(statement: ast.stmt) -> bool:
        is_binding = isinstance(statement, (ast.Assign, ast.AnnAssign, ast.Try))
        return statement in definitions or (is_binding and not used.isdisjoint(bound_names(statement)))

    return ast.Module(list(filter(is_needed, statements)), [])


def defines_an_agent(text: str) -> bool:
    return re.search(r"^class \w+Agent\b", text, re.MULTILINE) is not None


def is_excerpt(tree: ast.Module, bound: set[str]) -> bool:
    """Whether a class inherits from one of the course's that the text neither defines nor imports."""
    bases = (base for node in tree.body if isinstance(node, ast.ClassDef) for base in node.bases)
    unbound = {base.id for base in bases if isinstance(base, ast.Name)} - bound
    return not unbound.isdisjoint(BASE_CLASSES[1:] if "*" in bound else BASE_CLASSES)
