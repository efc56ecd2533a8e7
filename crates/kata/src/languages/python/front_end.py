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
from typing import NoReturn

import search
import set_search
from demonstration import TopLevel, extends_the_path
from statement import DEFINITIONS, Statement, compiled, statements_of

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
    try:
        tree = ast.parse(text)
        statements = statements_of(tree)
        if steps_a_set:
            answer, remarks = set_search.choose(tree, function, entry, kinds)
        else:
            answer, remarks = search.choose(tree, entry or function, kinds)
    except SyntaxError as error:
        stop(f"error {error.lineno} {error.offset} {explain(error)}")
    except search.Unfit as unfit:
        stop(f"unfit {unfit}")

    if answer.top not in tree.body:
        # It was lifted out of another function.
        statements.append(Statement(answer.top))
    cell_types = set_search.cell_types(tree) if steps_a_set else set()
    needed = TopLevel(statements).needed_by(answer.top, answer.name, cell_types)
    needed = without_missing_imports(needed, path)
    lacking = names_lacking(needed)
    refuse_python_2(needed, lacking)
    left_out = [statement for statement in statements if statement not in needed]
    if any(it.effects.calls and not isinstance(it.node, DEFINITIONS) for it in left_out):
        remarks.append("The demonstration at the top level of the file was not run.")
    plan: dict[str, object] = {
        "function": function,
        "kinds": kinds,
        "file_name": file_name,
        "file_path": path,
        "code": marshal.dumps(compiled([statement.node for statement in needed], file_name)),
        "supplied": {name: module for name in sorted(lacking) if (module := supplier(name))},
        "names": answer.names,
        "takes_self": answer.takes_self,
    }
    if steps_a_set:
        plan.update(set_search.facts_about(answer, tree, function, kinds))
    with open("plan.bin", "wb") as out:
        marshal.dump(plan, out)
    for remark in remarks:
        print("remark", remark)
    print("argument", sys.executable)
    print("argument", sys.hexversion)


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


def without_missing_imports(needed: list[Statement], path: str) -> list[Statement]:
    """Stops if the code uses a module that is not there. An annotation can do without it."""
    if any(map(extends_the_path, needed)):
        return needed
    used = {name for statement in needed for name in statement.uses}
    beside = [os.path.dirname(path)] if path else []
    present = []
    for statement in needed:
        module = statement.imported_module()
        if not module or find_spec(module) or PathFinder.find_spec(module, beside):
            present.append(statement)
        elif statement.defines & used:
            stop(f"error {statement.node.lineno} 1 `{module}` is not installed for this Python.")
    return present


def names_lacking(needed: list[Statement]) -> set[str]:
    used = {name for statement in needed for name in statement.uses}
    defined = {name for statement in needed for name in statement.defines}
    return {name for name in used - defined - set(dir(builtins)) if not name.startswith("_")}


def refuse_python_2(needed: list[Statement], lacking: set[str]) -> None:
    for statement in needed:
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Name) and node.id in PYTHON_2 and node.id in lacking:
                place = f"{node.lineno} {node.col_offset + 1}"
                stop(f"error {place} `{node.id}` is Python 2; write `{PYTHON_2[node.id]}`.")


def supplier(name: str) -> str | None:
    """The module that gives `name` on LeetCode. Importing them all would slow every start."""
    if name in PREAMBLE:
        return name
    for module in map(importlib.import_module, PREAMBLE):
        if name in getattr(module, "__all__", dir(module)):
            return module.__name__
    return None
