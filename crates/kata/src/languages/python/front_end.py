"""Finds the answer in a file, and compiles it for `harness.py`.

Each fact is printed on a line, as `problems.rs` describes.
"""

from __future__ import annotations

import ast
import builtins
import importlib
import marshal
import os
import sys
import textwrap
import warnings
from importlib.machinery import PathFinder
from importlib.util import find_spec
from typing import Any, NoReturn

import harness  # noqa: F401  If the cached harness is damaged, this shows it before any verdict.
import search
import ways
from demonstration import TopLevel, extends_the_path
from statement import Statement, compiled, statements_of

# LeetCode imports these, and everything in them. Of two names that are the same, the first wins.
PREAMBLE = """collections itertools copy math functools operator heapq bisect sys typing
    random string re io json datetime statistics""".split()
PYTHON_2 = {"xrange": "range", "raw_input": "input"}
# Statements that the oldest Python does not know, and the version that each came with.
NEW_STATEMENTS = {"match": (3, 10), "case": (3, 10), "type": (3, 12)}


def main(function: str, parameters: str, entry: str, file_name: str, path: str) -> None:
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    warnings.simplefilter("ignore")
    kinds = parameters.split()
    with open("answer.txt", encoding="utf-8") as file:
        text = textwrap.dedent(file.read())
    steps_a_set = kinds[0] in ("cells", "plane")
    remarks: list[str] = []
    try:
        tree = ast.parse(text)
        statements = statements_of(tree)
        if steps_a_set:
            functions = search.on_a_set(tree, entry or function, kinds)
        else:
            answer, remarks = search.choose(tree, entry or function, kinds)
            functions = [answer]
    except SyntaxError as error:
        stop(f"error {error.lineno} {error.offset} {explain(error)}")
    except search.Unfit as unfit:
        stop(f"unfit {unfit}")

    # Some may have been lifted out of another function.
    statements += [Statement(it.top) for it in functions if it.top not in tree.body]
    top_level, folders = TopLevel(statements), folders_for(path, statements)
    outline = ways.Outline(tree)
    cells = classes_of_cell(statements) if steps_a_set else set()
    targets, faults, listing = [], [], []
    for number, it in enumerate(functions):
        own = ways.ways_of(it, outline, len(kinds) - 1) if steps_a_set else []
        adders = {f".{way['adder'][0]}" for way in own if way["adder"]}
        needed = top_level.needed_by(it.top, it.name, cells | adders)
        needed, fault = without_missing_imports(needed, folders)
        faults.append(fault or python_2_in(needed))
        own = [] if faults[-1] else own
        targets.append({"names": it.names, "takes_self": it.takes_self, "ways": own})
        targets[-1].update(module_of(needed, file_name))
        listing.append(f"function {it.title}")
        listing += [f"way {number} {at}\t{ways.facts_about(way, it)}" for at, way in enumerate(own)]
    # A function that is not the answer, such as one that plots, may lack what it likes.
    named = [fault for it, fault in zip(functions, faults) if it.is_called(entry or function)]
    if (named or faults) and all(named or faults):
        stop((named or faults)[-1])

    if any(top_level.is_demonstration(it, {each.name for each in functions}) for it in statements):
        remarks.append("The demonstration at the top level of the file was not run.")
    found = {"kinds": kinds, "file_name": file_name, "file_path": path, "folders": folders}
    with open("contents.bin", "wb") as out:
        marshal.dump((found, targets), out)
    print(*listing, *["way 0"] * (not steps_a_set), sep="\n")
    for remark in remarks:
        print("remark", remark)
    print("argument", sys.executable)
    print("argument", sys.hexversion)


def module_of(statements: list[Statement], file_name: str) -> dict[str, Any]:
    code = marshal.dumps(compiled([statement.node for statement in statements], file_name))
    lacking = sorted(names_lacking(statements))
    return {"code": code, "supplied": {name: it for name in lacking if (it := supplier(name))}}


def classes_of_cell(statements: list[Statement]) -> set[str]:
    """Each class of values. An answer may take its cells as one, and yet never name it."""
    found: set[str] = set()
    for it in statements:
        members = it.node.body if isinstance(it.node, ast.ClassDef) else []
        has_two_fields = sum(isinstance(each, ast.AnnAssign) for each in members) == 2
        has_a_hash = any(getattr(each, "name", "") == "__hash__" for each in members)
        if has_two_fields or has_a_hash or "namedtuple" in it.effects.calls:
            found |= it.defines
    return found


def folders_for(path: str, statements: list[Statement]) -> list[str]:
    """The file's own folder, and the one above each package of its own that it imports."""
    imported = {statement.imported_module() for statement in statements}
    folder = os.path.dirname(path)
    folders = [folder] if path else []
    while name := os.path.basename(folder):
        folder = os.path.dirname(folder)
        folders += [folder] * (name in imported)
    return folders


def stop(fact: str) -> NoReturn:
    print(fact)
    sys.exit()


def explain(error: SyntaxError) -> str:
    if "Missing parentheses" in error.msg:
        return f"{error.msg} That is Python 2."
    word = (error.text or "").strip().partition(" ")[0]
    if word in NEW_STATEMENTS and sys.version_info < NEW_STATEMENTS[word]:
        return "`{}` needs Python {}.{}, and this is {}.{}.".format(
            word, *NEW_STATEMENTS[word], *sys.version_info
        )
    return error.msg


def without_missing_imports(
    needed: list[Statement], folders: list[str]
) -> tuple[list[Statement], str]:
    """Without any that only an annotation wants. Also gives an `error` fact for any other."""
    if any(map(extends_the_path, needed)):
        return needed, ""
    used = {name for statement in needed for name in statement.uses}
    kept, fault = [], ""
    for statement in needed:
        module = statement.imported_module()
        if module and not find_spec(module) and not PathFinder.find_spec(module, folders):
            if not statement.defines & used:
                continue
            fault = f"error {statement.node.lineno} 1 `{module}` is not installed for this Python."
        kept.append(statement)
    return kept, fault


def names_lacking(needed: list[Statement]) -> set[str]:
    used = {name for statement in needed for name in statement.uses}
    defined = {name for statement in needed for name in statement.defines}
    return {name for name in used - defined - set(dir(builtins)) if not name.startswith("_")}


def python_2_in(needed: list[Statement]) -> str:
    """An `error` fact, or nothing."""
    lacking = names_lacking(needed)
    for statement in needed:
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Name) and node.id in PYTHON_2 and node.id in lacking:
                place = f"{node.lineno} {node.col_offset + 1}"
                return f"error {place} `{node.id}` is Python 2; write `{PYTHON_2[node.id]}`."
    return ""


def supplier(name: str) -> str | None:
    """The module that gives `name` on LeetCode. Importing them all would slow every start."""
    if name in PREAMBLE:
        return name
    for module in map(importlib.import_module, PREAMBLE):
        if name in getattr(module, "__all__", dir(module)):
            return module.__name__
    return None
