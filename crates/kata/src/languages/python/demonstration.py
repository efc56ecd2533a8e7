"""Tells the statements that set an answer up from those that only demonstrate it.

A statement is run if it defines or changes something that the answer comes to use,
unless it calls the answer.
"""

from __future__ import annotations

import ast
from collections import defaultdict

from statement import DEFINITIONS, FUNCTIONS, Effects, Statement, is_main_guard, name_of, root_of

# These reach a global without naming it.
BY_STRING = {"globals", "eval", "exec"}


class TopLevel:
    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        # What calling each name does. Methods of one name are not told apart.
        self.functions: dict[str, list[Effects]] = defaultdict(list)
        for statement in statements:
            for node in ast.walk(statement.node):
                if isinstance(node, FUNCTIONS):
                    name = node.name
                    if name.endswith("__") and isinstance(statement.node, ast.ClassDef):
                        name = statement.node.name
                    self.functions[name].append(Effects(node.body, statement.uses))
        self.imports = {name for it in statements if it.imported_module() for name in it.defines}
        # After `push = BORN.append`, to call `push` is to change `BORN`.
        self.aliases = {
            name: root_of(it.node.value)
            for it in statements
            if isinstance(it.node, ast.Assign)
            for name in it.defines
        }
        self.changes = {statement: self.changed_by(statement) for statement in statements}

    def needed_by(self, top: ast.stmt, function: str, also: set[str]) -> list[Statement]:
        """The statements to run for `function`, which is in `top`, and for the names `also`."""
        answer = next(statement for statement in self.statements if statement.node is top)
        others = [
            it
            for it in self.statements
            if not self.is_demonstration(it, {function}) and not replaces(answer, it)
        ]
        needed = {answer, *filter(is_always_run, others)}
        used, count = {"", f".{function}", *answer.defines, *also}, 0
        while count < (count := len(used) + len(needed)):
            for it in needed:
                used.update(*(names for part, names in it.needs.items() if part in used))
            needed.update(it for it in others if self.changes[it] & used)
            needed.update(it for it in others if it.defines and used & BY_STRING)
        return [statement for statement in self.statements if statement in needed]

    def effects_of(self, calls: set[str]) -> list[Effects]:
        """Those of these functions, and of every other that they come to call."""
        names = list(calls)
        for name in names:
            for effects in self.functions.get(name, []):
                names += effects.calls - set(names)
        return [effects for name in names for effects in self.functions.get(name, [])]

    def changed_by(self, statement: Statement) -> set[str]:
        changed: set[str] = set()
        # A method is taken to change only its own object, so a `world.save()` is never needed.
        for effects in (
            statement.effects,
            *self.effects_of(statement.effects.calls & statement.uses),
        ):
            changed |= effects.writes
            for callee, handed in effects.hands:
                if any(it.writes_to_locals for it in self.effects_of({callee})):
                    changed |= handed
        changed |= {self.aliases.get(name, "") for name in changed | statement.effects.calls}
        return statement.defines | changed - self.imports - {""}

    def is_demonstration(self, statement: Statement, functions: set[str]) -> bool:
        if isinstance(statement.node, DEFINITIONS):
            return False
        reached = [statement.effects, *self.effects_of(statement.effects.calls)]
        return is_main_guard(statement.node) or any(it.calls & functions for it in reached)


def replaces(answer: Statement, statement: Statement) -> bool:
    """Whether `statement` is another attempt under the same name."""
    name = getattr(statement.node, "name", None)
    bases = map(name_of, getattr(answer.node, "bases", []))
    return name in answer.defines and name not in bases


def is_always_run(statement: Statement) -> bool:
    node = statement.node
    if isinstance(node, ast.ImportFrom):
        return node.names[0].name == "*"
    if isinstance(node, ast.FunctionDef):
        # It was pasted without its class, and is called through `self`.
        return [argument.arg for argument in node.args.args[:1]] == ["self"]
    is_a_setting = isinstance(node, ast.Expr) and "setrecursionlimit" in statement.effects.calls
    return is_a_setting or extends_the_path(statement)


def extends_the_path(statement: Statement) -> bool:
    nodes = ast.walk(statement.node)
    has_it = any(isinstance(it, ast.Attribute) and ast.unparse(it) == "sys.path" for it in nodes)
    return has_it and not isinstance(statement.node, DEFINITIONS)
