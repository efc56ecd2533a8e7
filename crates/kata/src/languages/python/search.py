"""Finds the function that is the answer."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from statement import compiled, is_main_guard, name_of, nodes_run


class Unfit(Exception):
    """Holds the rest of an `unfit` line, as `unfit.rs` describes."""


class Parameter(NamedTuple):
    name: str
    annotation: str
    default: ast.expr | None
    is_keyword_only: bool = False


class Function:
    """A function in the file, or another name for one."""

    def __init__(self, top: ast.stmt, names: list[str], node: ast.FunctionDef | None) -> None:
        self.top = top
        # The classes that it is in, and then its own name.
        self.names = names
        self.name = names[-1]
        self.title = ".".join(names)
        # None if it is defined elsewhere.
        self.node = node
        # Without `self`.
        self.parameters = parameters_of(node.args) if node else []
        self.takes_self = len(names) > 1 and not node
        if self.parameters and self.parameters[0].name in ("self", "cls"):
            self.drop_self()

    def drop_self(self) -> None:
        self.takes_self = True
        del self.parameters[0]

    def may_lack_a_self(self) -> bool:
        """Whether it is a method, whose first parameter may be `self` by another name."""
        is_plain = self.node is not None and not self.node.decorator_list
        return is_plain and len(self.names) > 1 and not self.takes_self and bool(self.parameters)

    def returns(self) -> bool:
        nodes = nodes_run(self.node.body) if self.node else []
        results = (it for it in nodes if isinstance(it, (ast.Return, ast.Yield, ast.YieldFrom)))
        return not self.node or any(it.value for it in results)

    def is_called(self, name: str) -> bool:
        """Whether it is `name` or `Class.name`, in any case."""
        return f".{plain(self.title)}".endswith(f".{plain(name)}")

    def accepts(self, count: int) -> bool:
        required = sum(it.default is None for it in self.parameters)
        return not self.node or required <= count <= len(self.parameters)


def plain(name: str) -> str:
    return name.replace("_", "").replace("::", ".").lower()


def parameters_of(arguments: ast.arguments) -> list[Parameter]:
    positional = arguments.posonlyargs + arguments.args
    defaults = [*[None] * (len(positional) - len(arguments.defaults)), *arguments.defaults]
    found = []
    for it, default in zip(positional + arguments.kwonlyargs, defaults + arguments.kw_defaults):
        annotation = ast.unparse(it.annotation) if it.annotation else ""
        found.append(Parameter(it.arg, annotation, default, it not in positional))
    return found


def functions_in(tree: ast.Module) -> list[Function]:
    found: list[Function] = []
    for top in tree.body:
        own = list(defined_by(top, top, []))
        if isinstance(top, ast.ClassDef):
            # A subclass stands for its bases, unless one is the class that LeetCode would make.
            bases = set(map(name_of, top.bases)) - {"Solution"}
            for base in [it for it in found if it.names[0] in bases and len(it.names) == 2]:
                found.remove(base)
                if all(it.name != base.name for it in own):
                    own.append(Function(top, [top.name, base.name], base.node))
        found += own
    return found


def defined_by(node: ast.AST, top: ast.stmt, classes: list[str]) -> Iterator[Function]:
    if isinstance(node, ast.FunctionDef):
        yield Function(top, [*classes, node.name], node)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            yield Function(top, [*classes, alias.asname or alias.name], None)
    elif isinstance(node, ast.Assign):
        if isinstance(node.value, (ast.Lambda, ast.Name)) and isinstance(node.targets[0], ast.Name):
            yield Function(top, [*classes, node.targets[0].id], None)
    elif isinstance(node, (ast.ClassDef, ast.If, ast.Try)) and not is_main_guard(node):
        inside = [*classes, node.name] if isinstance(node, ast.ClassDef) else classes
        for child in ast.iter_child_nodes(node):
            yield from defined_by(child, top, inside)


def named(tree: ast.Module, name: str) -> list[Function]:
    """The functions called `name`. A `_step` beside a `step` is only its helper."""
    found = [function for function in functions_in(tree) if function.is_called(name)]
    found = [function for function in found if not function.name.startswith("_")] or found
    return [function for function in found if function.node] or found


def choose(tree: ast.Module, name: str, kinds: list[str]) -> tuple[Function, list[str]]:
    """The last function called `name`, and what to remark on the choice."""
    answers = named(tree, name)
    if not answers:
        others = [it.title for it in functions_in(tree) if it.node and it.accepts(len(kinds))]
        raise Unfit(f"missing {' '.join(it for it in others if '__' not in it)}")
    # A `game_of_life` that takes more may only drive the `gameOfLife` above it.
    fitting = [it for it in answers if it.accepts(len(kinds))]
    if fitting and fitting[-1].name != answers[-1].name:
        answers = fitting
    answer = answers[-1]
    if answer.may_lack_a_self() and not answer.accepts(len(kinds)):
        answer.drop_self()
    if answer.node and not answer.accepts(len(kinds)):
        raise Unfit(f"none Yours takes `({ast.unparse(answer.node.args)})`.")
    several = f"The file has {len(answers)} answers, and the last was judged."
    return answer, [several] * (len(answers) > 1)


def on_a_set(tree: ast.Module, name: str, kinds: list[str]) -> list[Function]:
    """Each function that could be chosen. One from elsewhere counts only if it is called `name`."""
    functions = [it for it in functions_in(tree) if it.node or it.is_called(name)]
    # As in Python, a later definition replaces an earlier one.
    functions = list({it.title: it for it in functions}.values())
    with_state = [it.names[:-1] for it in functions if it.name == "__init__"]
    for it in list(functions):
        if it.may_lack_a_self() and it.names[:-1] in with_state:
            it.drop_self()
        functions += lifted_from(it) if it.is_called("gameOfLife") else []
    for it in functions:
        it.parameters += [Parameter(kind, "", None) for kind in kinds if not it.node]
    is_special = re.compile("__(?!next).*__|main").fullmatch
    return [it for it in functions if it.is_called(name) or not is_special(it.name)]


def lifted_from(outer: Function) -> Iterator[Function]:
    """The functions inside `outer` that could as well stand at the top level."""
    if outer.node:
        *_, code = [it for it in compiled([outer.node], "").co_consts if hasattr(it, "co_consts")]
        closures = {it.co_name for it in code.co_consts if getattr(it, "co_freevars", ())}
        for node in outer.node.body:
            if isinstance(node, ast.FunctionDef) and node.name not in closures:
                yield Function(node, [node.name], node)
