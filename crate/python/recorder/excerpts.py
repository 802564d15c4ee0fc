"""Code that was copied out of its file, as into a lab report or a notebook."""

from __future__ import annotations

import ast
import re
import textwrap

from .dependencies import needed_by_agents
from .journal import FILE_NAME
from .source import bound_names

FENCED = re.compile(r"^```.*\n((?s:.*?))(?:^```|\Z)", re.MULTILINE)
# As `formats/python` heads each cell of a notebook.
CELL = re.compile(r"^# \[Cell \d+]\n((?s:.*?))(?=^# \[Cell |\Z)", re.MULTILINE)
DEFINED = re.compile(r"(?:^def |^class |^(?=\w+ *=)|\bimport |\bas )(\w+)", re.MULTILINE)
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
    unread: list[tuple[str, SyntaxError]] = []
    for block in blocks:
        try:
            statements += ast.parse("\n" * code.count("\n", 0, block.start(1)) + block[1], FILE_NAME).body
        except SyntaxError as error:
            unread.append((block[1], error))
    kept, needed = needed_by_agents(statements)
    tree = ast.Module(kept, [])
    lacking = needed - bound_names(tree)
    for text, failure in unread:
        if defines_an_agent(text) or not lacking.isdisjoint(DEFINED.findall(text)):
            raise failure
    return tree


def defines_an_agent(text: str) -> bool:
    return re.search(r"^class \w+Agent\b", text, re.MULTILINE) is not None


def is_excerpt(tree: ast.Module, bound: set[str]) -> bool:
    """Whether a class inherits from one of the course's that the text neither defines nor imports."""
    bases = (base for node in tree.body if isinstance(node, ast.ClassDef) for base in node.bases)
    unbound = {base.id for base in bases if isinstance(base, ast.Name)} - bound
    return not unbound.isdisjoint(BASE_CLASSES[1:] if "*" in bound else BASE_CLASSES)
