"""Reads code that was copied out of its file, for example into a lab report or a notebook."""

from __future__ import annotations

import ast
import re
import textwrap

from .cells import Cells, defines_one_of
from .run_log import FILE_NAME

FENCED = re.compile(r"^[ \t]*(?:```|~~~).*\n((?s:.*?))(?:^[ \t]*(?:```|~~~)|\Z)", re.MULTILINE)
# `formats/python` puts this heading above each cell of a notebook.
CELL = re.compile(r"^# \[Cell \d+]\n((?s:.*?))(?=^# \[Cell |\Z)", re.MULTILINE)
BASE_CLASSES = ("Agent", "MultiAgentSearchAgent")


def parse(code: str, classes: list[str]) -> ast.Module | Cells:
    if CELL.match(code):
        return Cells(code, list(CELL.finditer(code)), classes)
    try:
        return ast.parse(textwrap.dedent(code), FILE_NAME)
    except SyntaxError:
        blocks = list(FENCED.finditer(code))
        if not any(defines_one_of(classes, textwrap.dedent(block[1])) for block in blocks):
            raise
    return Cells(code, blocks, classes)


def is_excerpt(tree: ast.Module, bound: set[str]) -> bool:
    """Whether a class inherits from one of the course's that the text neither defines nor imports."""
    bases = (base for node in tree.body if isinstance(node, ast.ClassDef) for base in node.bases)
    unbound = {base.id for base in bases if isinstance(base, ast.Name)} - bound
    return not unbound.isdisjoint(BASE_CLASSES[1:] if "*" in bound else BASE_CLASSES)
