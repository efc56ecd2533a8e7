"""What a statement at the top level defines, uses and does."""

from __future__ import annotations
import __future__

import ast
import dis
from collections.abc import Iterable, Iterator
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
# `typing` is slow to import, and these are seldom more than annotations.
PLAIN_ANNOTATIONS = {"List", "Set", "Tuple", "Dict", "Optional"}


class Statement:
    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        self.defines: set[str] = set()
        self.uses: set[str] = set()
        module = compiled([node], "")
        for code in codes_in(module):
            stored = self.read_globals(code)
            if code is module:
                self.defines |= stored
        self.annotations = set(names_in_annotations(node)) - PLAIN_ANNOTATIONS
        self.effects = Effects([node], self.uses)

    def read_globals(self, code: CodeType) -> set[str]:
        """Notes the globals in `code`, and gives the names that it defines for itself."""
        stored = set()
        for step in dis.get_instructions(code):
            if step.opname == "STORE_NAME":
                stored.add(step.argval)
            elif step.opname == "STORE_GLOBAL":
                self.defines.add(step.argval)
            elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval not in stored:
                self.uses.add(step.argval)
        return stored

    def imported_module(self) -> str | None:
        if isinstance(self.node, ast.Import):
            return self.node.names[0].name.partition(".")[0]
        if isinstance(self.node, ast.ImportFrom) and not self.node.level:
            return (self.node.module or "").partition(".")[0]
        return None


class Effects:
    """What running `body` does, apart from what the functions that it calls do."""

    def __init__(self, body: list[ast.stmt], global_names: set[str]) -> None:
        nodes = list(nodes_run(body))
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        for node in nodes:
            called += getattr(node, "decorator_list", [])
        self.words = {name_of(node) for node in nodes}
        self.calls = {name_of(node) for node in called}
        # The globals that it could change, having had them in hand.
        names = {node.id for node in nodes if isinstance(node, ast.Name) and node not in called}
        self.touches = names & global_names
        self.assigns = {
            name for node in nodes if isinstance(node, ast.Global) for name in node.names
        }
        for node in nodes:
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                self.assigns |= {root_of(node.value.func)} & self.touches
            elif isinstance(getattr(node, "ctx", None), ast.Store):
                self.assigns |= {root_of(node)} & self.touches


def compiled(body: list[ast.stmt], file_name: str) -> CodeType:
    # Annotations are never evaluated, so they may name what was not imported.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module(body, []), file_name, "exec", flags)
    return code


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """`code`, and that of every function and class inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def statements_of(tree: ast.Module) -> list[Statement]:
    """With one statement for each module that is imported."""
    nodes: list[ast.stmt] = []
    for node in tree.body:
        if isinstance(node, ast.Import):
            nodes += [ast.copy_location(ast.Import([name]), node) for name in node.names]
        else:
            nodes.append(node)
    return [Statement(node) for node in nodes]


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "== '__main__'" in ast.unparse(node.test)


def nodes_run(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Like `ast.walk`, but defining a function does not run its body."""
    for node in nodes:
        yield node
        is_function = isinstance(node, FUNCTIONS)
        yield from nodes_run(
            getattr(node, "decorator_list", []) if is_function else ast.iter_child_nodes(node)
        )


def name_of(node: ast.AST) -> str:
    """`c`, for `c` or `a.b.c`."""
    return getattr(node, "id", getattr(node, "attr", ""))


def root_of(node: ast.AST) -> str:
    """`a`, for `a` or `a.b[c]`."""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return getattr(node, "id", "")


def names_in_annotations(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if annotation := getattr(node, "annotation", None):
            yield from (inner.id for inner in ast.walk(annotation) if isinstance(inner, ast.Name))
