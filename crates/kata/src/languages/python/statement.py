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
        # The globals and the `.attributes` that each `.method` needs, and under "" the rest.
        self.needs: dict[str, set[str]] = {"": set(names_in_annotations(node)) - PLAIN_ANNOTATIONS}
        members = node.body if isinstance(node, ast.ClassDef) else []
        self.methods = {it.name for it in members if isinstance(it, FUNCTIONS)}
        self.defines |= self.read(compiled([node], ""), "")
        self.effects = Effects([node], self.uses)

    def read(self, code: CodeType, part: str) -> set[str]:
        """Notes what `code` needs, and gives the names that it defines for itself."""
        if not part and code.co_name in self.methods and not code.co_name.startswith("__"):
            part = f".{code.co_name}"
        stored, needs = set(), self.needs.setdefault(part, set())
        for step in dis.get_instructions(code):
            if step.opname == "STORE_NAME":
                stored.add(step.argval)
            elif step.opname == "STORE_GLOBAL":
                self.defines.add(step.argval)
            elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval not in stored:
                self.uses.add(step.argval)
                needs.add(step.argval)
            elif step.opname.startswith("LOAD") and step.opcode in dis.hasname:
                needs.add(f".{step.argval}")
            elif isinstance(step.argval, CodeType):
                self.read(step.argval, part)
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
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        decorators = [it for node in nodes for it in getattr(node, "decorator_list", [])]
        self.calls = {name_of(it) for it in [call.func for call in calls] + decorators}
        # Each function that is called, and the globals that it is handed.
        self.hands = [(name_of(it.func), set(map(root_of, it.args)) & global_names) for it in calls]
        written = written_through(nodes)
        self.writes_to_locals = bool(written - global_names)
        self.writes = written & global_names
        self.writes.update(*(node.names for node in nodes if isinstance(node, ast.Global)))


def written_through(nodes: list[ast.AST]) -> set[str]:
    """The names of what is changed, as by `a[i] = 1`, `a += b` or `a.append(1)`."""
    found = set()
    # Backwards, so that a name is known to be written before the loop or line that binds it.
    for node in reversed(nodes):
        value = getattr(node, "value", None)
        if isinstance(node, ast.Expr) and isinstance(value, ast.Call):
            found.add(root_of(value.func) if isinstance(value.func, ast.Attribute) else "")
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(
            node.ctx, ast.Load
        ):
            found.add(root_of(node))
        elif isinstance(node, ast.AugAssign):
            found.add(root_of(node.target))
        elif isinstance(node, ast.For) and names_in(node.target) & found:
            found |= names_in(node.iter)
        elif isinstance(node, ast.Assign) and names_in(node.targets[0]) & found:
            found.add(root_of(node.value))
    return found - {""}


def names_in(node: ast.AST) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}


def compiled(body: list[ast.stmt], file_name: str) -> CodeType:
    # Annotations are never evaluated, so they may name what was not imported.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module(body, []), file_name, "exec", flags)
    return code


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
            yield from names_in(annotation)
