"""Finds the answer in a file, and compiles only the parts that it needs.

Homework files have demonstrations and tests at the top level, which must not
run. Each fact is printed on a line, as `problems.rs` describes.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import dis
import importlib.util
import marshal
import sys
import textwrap
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import NoReturn

PYTHON_2 = {"xrange": "range", "raw_input": "input"}
IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def main(function: str, parameters: str, file_name: str) -> None:
    kinds = parameters.split()
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    warnings.simplefilter("ignore")
    with open("answer.txt", encoding="utf-8") as file:
        text = textwrap.dedent(file.read())
    try:
        body = ast.parse(text).body
        codes = {statement: compiled(statement, file_name) for statement in body}
    except SyntaxError as error:
        is_old = "Missing parentheses" in error.msg
        message = error.msg + (" That is Python 2." if is_old else "")
        stop(f"error {error.lineno} {error.offset} {message}")

    answers = [(top, *found) for top in body for found in find(top, function)]
    if not answers:
        stop("unfit none It may stand alone, or be a method of any class.")
    top, path, definition = answers[-1]
    takes_self = check_parameters(definition, len(kinds))
    needed = needed_by(top, function, codes)
    modules = check_names(needed, text)

    if len(answers) > 1:
        print(f"remark The file has {len(answers)} answers, and the last was judged.")
    if any(
        not isinstance(s, (*IMPORTS, *DEFINITIONS)) and has_call(s) for s in body if s not in needed
    ):
        print("remark The code at the top level of the file was not run.")
    statements = [(isinstance(s, IMPORTS), codes[s]) for s in needed]
    defined = {name for s in needed for name in names_set(s)} | set(dir(builtins))
    lacks_imports = any(set(globals_used(codes[s])) - defined for s in needed)
    with open("answer.bin", "wb") as out:
        marshal.dump((kinds, file_name, path, takes_self, lacks_imports, modules, statements), out)
    print("argument", sys.executable)


def stop(fact: str) -> NoReturn:
    print(fact)
    sys.exit()


def compiled(statement: ast.stmt, file_name: str) -> CodeType:
    # Annotations are never evaluated, so they may name what was not imported.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module([statement], []), file_name, "exec", flags)
    return code


def is_named(name: str, function: str) -> bool:
    return name.replace("_", "").lower() == function.lower()


def find(node: ast.stmt, function: str) -> Iterator[tuple[list[str], ast.FunctionDef]]:
    """Each function of that name, with the names that lead to it."""
    if isinstance(node, ast.FunctionDef) and is_named(node.name, function):
        yield [node.name], node
    elif isinstance(node, ast.ClassDef):
        for member in node.body:
            for path, definition in find(member, function):
                # A private name is mangled.
                if path[0].startswith("__") and not path[0].endswith("__"):
                    path[0] = f"_{node.name}{path[0]}"
                yield [node.name, *path], definition


def check_parameters(definition: ast.FunctionDef, wanted: int) -> bool:
    """Stops unless the call can be made. Says whether it takes `self`."""
    names = [arg.arg for arg in definition.args.posonlyargs + definition.args.args]
    required = len(names) - len(definition.args.defaults)
    takes_self = names[:1] in (["self"], ["cls"]) or required == wanted + 1
    if not required <= wanted + takes_self <= len(names):
        stop(f"unfit none Yours takes `({', '.join(names)})`.")
    return takes_self


def needed_by(top: ast.stmt, function: str, codes: dict[ast.stmt, CodeType]) -> list[ast.stmt]:
    """`top`, and each statement that sets up a global that it comes to use."""

    def could_help(statement: ast.stmt) -> bool:
        if isinstance(statement, DEFINITIONS):
            return statement.name != getattr(top, "name", "")
        words = [getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(statement)]
        return not any(word == "__name__" or is_named(word, function) for word in words)

    needed, others = {top}, [s for s in codes if could_help(s)]
    while True:
        used = {"*"}.union(*(globals_used(codes[s]) for s in needed))
        more = {s for s in others if used & set(names_set(s))} - needed
        if not more:
            return [s for s in codes if s in needed]
        needed |= more


def globals_used(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield step.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from globals_used(constant)


def names_set(node: ast.AST) -> Iterator[str]:
    """The globals that `node` binds or changes. `*` is needed by everyone."""
    if isinstance(node, ast.FunctionDef) and node.args.args[:1] and node.args.args[0].arg == "self":
        yield "*"
    elif isinstance(node, DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.split(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
        yield from root_name(node)
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        if isinstance(node.value.func, ast.Attribute):
            yield from root_name(node.value.func)
    else:
        for child in ast.iter_child_nodes(node):
            yield from names_set(child)


def root_name(node: ast.expr) -> Iterator[str]:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def has_call(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Call) for node in ast.walk(statement))


def check_names(needed: list[ast.stmt], text: str) -> list[str]:
    """Stops at what this Python lacks. Gives the modules that are imported."""
    modules = []
    for statement in list(needed):
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and node.id in PYTHON_2 and f"{node.id} =" not in text:
                place = f"{node.lineno} {node.col_offset + 1}"
                stop(f"error {place} `{node.id}` is Python 2; write `{PYTHON_2[node.id]}`.")
            if not isinstance(node, IMPORTS):
                continue
            is_from = isinstance(node, ast.ImportFrom)
            for name in (
                [getattr(node, "module", None) or "."] if is_from else [a.name for a in node.names]
            ):
                if name != "." and importlib.util.find_spec(name.split(".")[0]):
                    modules.append(name)
                elif node is statement and node.names[0].name == "*":
                    needed.remove(statement)
                elif not isinstance(statement, ast.Try):
                    stop(f"error {node.lineno} 1 `{name}` is not installed for this Python.")
    return modules
