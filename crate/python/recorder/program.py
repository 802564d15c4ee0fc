"""Loads the student's file, among the course's modules or their stand-ins."""

from __future__ import annotations
import __future__

import ast
import builtins
import importlib
import random
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from . import course, excerpts, source
from .annotations import LOOK_UP, AnnotationChecker, add_look_ups
from .cells import Cells
from .contents import contents_of
from .edition import SCORE, Edition, edition_of, is_of_another_edition, other_evaluation, score_of
from .errors import describe_error
from .imports import Importer
from .limits import Budget, Stopped, limited, printable
from .python2 import meaning, running
from .python2.dialect import Dialect, reader_of
from .run_log import FILE_NAME, RunLog
from .tracing import ConditionWatcher

LOADING_STEPS = 2_000_000
# Each statement of a notebook gets this many steps, since it may have many long experiments.
STEPS_OF_A_STATEMENT = 100_000
# This is Python's default limit. Importing a large library goes deeper than any search.
LOADING_FRAMES = 1000


def not_written() -> NoReturn:
    raise Stopped("notDefined")


class Program:
    def __init__(self) -> None:
        self.budget = Budget()
        self.conditions = ConditionWatcher()
        self.module = ModuleType("multiAgents")
        # Until a file is loaded, these describe an empty one.
        nothing = ast.Module([], [])
        self.tree = nothing
        self.is_module_taken = False
        self.edition = Edition(nothing, "")
        self.importer = Importer(lambda: nothing)
        self.annotations = AnnotationChecker()
        self.dialect = Dialect(reader_of(""), {}, is_chosen=False)
        self.is_excerpt = False
        self.unwritten: set[str] = set()
        self.is_judged = True
        self.cells: Cells | None = None
        self.reads: dict[int, list[str]] = {}

    def load(
        self, code: str, modules: dict[str, str], classes: list[str], purpose: str, python2: bool
    ) -> dict[str, Any]:
        self.is_judged = purpose == "judging"
        course.install(modules)
        try:
            self.dialect = Dialect(
                lambda parser: excerpts.tree_of(excerpts.parse(code, classes, parser)), modules, python2
            )
            running.prepare(self.dialect, Path(course.FOLDER))
            tree = excerpts.parse(code, classes, self.dialect.parser)
            if isinstance(tree, Cells):
                self.cells, tree = tree, tree.tree
            self.edition = edition_of(tree, code, modules, self.dialect.is_python_2)
            self.importer = Importer(lambda: tree)
            self.is_excerpt = excerpts.is_excerpt(tree, source.bound_names(tree))
            facts = source.facts_of(tree)
            self.reads = {own["line"]: own["reads"] for own in facts["lines"]}
            unwritten = self.unwritten = source.unwritten_names(tree)
            self.tree = self.prepared(tree)
            namespace = self.execute()
            facts["contents"] = contents_of(namespace, unwritten, self.edition)
        except BaseException as error:
            return self.loaded(self.importer.notes, {"Err": self.describe_error(error)})

        notes: list[dict[str, Any]] = [{"code": "excerpt"}] if self.is_excerpt else []
        # In a notebook only likely typos get a note, since its other imports serve plots and set-up.
        notes += [note for note in self.importer.notes if note["nearest"] or not self.cells]
        if (line := source.line_with_stray_bytes(tree, code)) and not self.dialect.is_python_2:
            notes.append({"code": "undeclaredEncoding", "line": line})
        if not (self.is_excerpt or self.importer.starred):
            unknown = self.annotations.unknown.items()
            notes += [{"code": "unknownAnnotation", "line": line, "name": name} for name, line in unknown]
        agents = {name: namespace[name] for name in classes if isinstance(namespace.get(name), type)}
        for name in agents:
            lines = [node.lineno for node in tree.body if isinstance(node, ast.ClassDef) and node.name == name]
            notes += [{"code": "redefined", "line": lines[-1], "name": name}] if len(lines) > 1 else []
        of_cs188 = agents.values() if self.edition.course == "cs188" else ()
        defaults = {parameter.default for parameter in map(other_evaluation, of_cs188) if parameter}
        notes += [{"code": "otherEvaluation", "function": printable(default)} for default in sorted(defaults)]
        of_other_edition = [name for name, agent in agents.items() if is_of_another_edition(agent)]
        found = {"classes": list(agents), "ofOtherEdition": of_other_edition, "spellings": self.edition.spellings}
        return self.loaded(notes, {"Ok": {**found, **facts}})

    def loaded(self, notes: list[dict[str, Any]], outcome: dict[str, Any]) -> dict[str, Any]:
        return {
            "notes": self.dialect.notes + notes,
            # pacai was never Python 2.
            "may_be_either_python": self.dialect.may_be_either and self.edition.course != "pacai",
            "outcome": outcome,
        }

    def own_module(self) -> ModuleType:
        """A copy of the file for one player, so that what it keeps in globals changes no other's game."""
        if self.is_module_taken and not self.is_judged:
            self.module = ModuleType("multiAgents")
            self.execute()
        self.is_module_taken = True
        return self.module

    def prepared(self, tree: ast.Module) -> ast.Module:
        if self.dialect.is_python_2:
            meaning.rewrite(tree)
        last_look_ups = add_look_ups(tree)
        tree.body += last_look_ups
        # A notebook's experiments may be long, and only counting steps can cut them short.
        if self.is_judged or self.cells:
            source.instrument(tree)
        return ast.fix_missing_locations(tree)

    def execute(self) -> dict[str, Any]:
        hooks = {source.SPEND: self.budget.spend, source.WATCH: self.conditions.watch, "__import__": self.importer}
        offered = {**vars(builtins), **hooks, LOOK_UP: self.annotations.look_up, "exit": sys.exit, "quit": sys.exit}
        offered = running.old_builtins(offered) if self.dialect.is_python_2 else offered
        namespace = vars(self.module)
        namespace.update(__file__=FILE_NAME, __builtins__=offered)
        sys.modules["multiAgents"] = self.module
        random.seed(0)
        with limited(self.budget, LOADING_STEPS, RunLog(events_left=0), LOADING_FRAMES):
            util: Any = importlib.import_module("util")
            util.raiseNotDefined = util.raise_not_defined = not_written
            around = self.edition.prepare(self.module)
            if self.is_excerpt:
                skeleton = importlib.import_module("skeleton")
                offered.update({name: getattr(skeleton, name) for name in skeleton.__all__}, **around)
        if self.cells:
            self.cells.run(lambda statement: self.run([statement], STEPS_OF_A_STATEMENT), namespace)
        else:
            self.run(self.tree.body, LOADING_STEPS)
        if self.is_excerpt:
            excerpts.adopt_method(namespace)
        # The course looks an evaluation up among the file's own names.
        if self.is_excerpt or any(other_evaluation(value) for value in namespace.values() if isinstance(value, type)):
            namespace.setdefault(self.edition.spell(SCORE), score_of)
        return namespace

    def run(self, statements: list[ast.stmt], steps: int) -> None:
        # Python 3.14 no longer evaluates annotations, and a verdict must not depend on the version.
        flags = __future__.annotations.compiler_flag
        compiled = compile(ast.Module(statements, []), FILE_NAME, "exec", flags, dont_inherit=True)
        with limited(self.budget, steps, RunLog(events_left=0), LOADING_FRAMES):
            exec(compiled, vars(self.module))

    def describe_error(self, error: BaseException) -> dict[str, Any]:
        """A name that is not found may be in a missing module, a skipped cell, or the rest of the student's file."""
        failure = {**describe_error(error), "in_python_2": self.dialect.is_python_2}
        is_unknown_name = type(error) is NameError
        read = self.reads.get(failure["lines"][0], []) if failure["lines"] else []
        if missing := self.importer.missing_module_for(error, read):
            return {**failure, "reason": "missing", "message": printable(missing)}
        is_a_crash = failure["reason"] == "exception"
        if is_a_crash and self.cells and self.cells.may_explain(error, read, vars(self.module)):
            return {**failure, "reason": "skippedCell"}
        is_unknown_member = isinstance(error, AttributeError) and "Agent' object has no" in failure["message"]
        if self.is_excerpt and (is_unknown_name or is_unknown_member):
            return {**failure, "reason": "notInExcerpt"}
        return failure
