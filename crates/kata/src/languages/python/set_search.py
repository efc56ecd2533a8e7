"""Finds the function that steps a set of cells, by names and types alone."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator

from roles import CELLS, ONE_CELL, roles_of, says
from search import Function, Unfit, functions_in, inherited, named, remark_on
from statement import codes_in, compiled, name_of

STEPS = """step next tick advance evolve generation gen update iterate life transition
    progress""".split()
OTHER_JOBS = """neighbour neighbours neighbor neighbors count candidates births survivors print show
    draw display render plot animate main test parse load read save init add remove toggle clear
    reset create random bounds view size is has to from""".split()
COUNTERS = ["n", "k", "t", "count", "num", "number"]
LOOPS = (ast.For, ast.While)


def choose(tree: ast.Module, name: str, entry: str, kinds: list[str]) -> tuple[Function, list[str]]:
    """The function that `entry` names, or else `name`, or else the only one that could be meant."""
    answers = named(tree, entry or name)
    # A `step` that joins a class to the judge wins over the class's own.
    answers = [function for function in answers if len(function.names) == 1] or answers
    if answers:
        answer = with_generations(answers[-1])
    elif entry:
        raise Unfit(f"none It has no `{entry}`.")
    else:
        answer = by_design(tree, name, is_sized="rows" in kinds)
    if takes_a_grid(answer):
        raise Unfit(f"grid {answer.name}")
    return answer, remark_on(answers) if answers else []


def by_design(tree: ast.Module, name: str, is_sized: bool) -> Function:
    functions = [
        it for it in functions_in(tree) if it.node and not re.fullmatch("__(?!next).*__", it.name)
    ]
    functions = [it for it in functions if it.names[0] not in ("Cell", "Point")]
    grids = [it for it in functions if takes_a_grid(it)]
    for grid in grids:
        functions += [it for it in lifted_from(grid) if not takes_a_grid(it)]
    others = [it for it in functions if it not in grids and not says(it.name, OTHER_JOBS)]
    others = [with_generations(it) for it in others if not is_about_one_cell(it)]
    steps = [it for it in others if says(it.name, STEPS)]
    found = [it for it in steps if could_be_called(it, is_sized)]
    if not found and (steps or not grids):
        # Any name will do, but a helper must not be taken for a step that cannot be called.
        others = [it for it in others if not steps or is_built_on(it, steps)]
        found = [it for it in others if could_be_called(it, is_sized)]
    if not found:
        if fallback := grids[-1] if grids else inherited(tree, name):
            return fallback
        raise Unfit(f"none {what_was_found(steps or functions)}")

    found = preferring(found, lambda it: is_given_cells(it))
    found = preferring(found, lambda it: not needs_generations(it, is_sized))
    found = preferring(found, lambda it: not any(calls(it, other, LOOPS) for other in found))
    found = preferring(found, lambda it: not any(calls(other, it) for other in found))
    titles = dict.fromkeys(function.title for function in found)
    if len(titles) > 1:
        raise Unfit(f"several {' '.join(titles)}")
    return found[-1]


def lifted_from(outer: Function) -> Iterator[Function]:
    """The functions inside `outer` that could as well stand at the top level."""
    if outer.node:
        module = compiled([outer.node], "")
        closures = {code.co_name for code in codes_in(module) if code.co_freevars}
        for node in outer.node.body:
            if isinstance(node, ast.FunctionDef) and node.name not in closures:
                yield Function(node, [node.name], node)


def preferring(found: list[Function], test: Callable[[Function], bool]) -> list[Function]:
    return [function for function in found if test(function)] or found


def what_was_found(functions: list[Function]) -> str:
    if not functions:
        return "It has no function yet."
    shown = ", ".join(f"`{it.title}({it.arguments()})`" for it in functions[:3])
    return f"It has {shown}, but nothing that takes just the live cells and steps them."


def is_about_one_cell(function: Function) -> bool:
    return any(name in ONE_CELL and is_required for name, _, is_required in function.parameters)


def is_built_on(function: Function, steps: list[Function]) -> bool:
    """Whether it returns what it makes with one of `steps`, which may be just a helper."""
    nodes = ast.walk(function.node or function.top)
    has_a_result = any(isinstance(node, ast.Return) and node.value for node in nodes)
    return has_a_result and any(calls(function, step) for step in steps)


def with_generations(function: Function) -> Function:
    """Annotates an `n` that counts generations, since it might be a size or a tally."""
    code = ast.unparse(function.node or function.top)
    for index, (name, _, is_required) in enumerate(function.parameters):
        counts_down = re.search(rf"while {name}\b|\b{name} -=? 1\b", code)
        if name in COUNTERS and (counts_down or code.count(f"range({name})") == 1):
            function.parameters[index] = (name, "generations", is_required)
    return function


def could_be_called(function: Function, is_sized: bool) -> bool:
    roles = roles_of(function.parameters, is_sized)
    return roles is not None and ("cells" in roles.values() or function.takes_self)


def is_given_cells(function: Function) -> bool:
    """Whether it, or the class that it is in, has a parameter that is plainly for cells."""
    parameters = [function.arguments()]
    for node in getattr(function.top, "body", []):
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            parameters.append(ast.unparse(node.args))
    return says(parameters, CELLS)


def needs_generations(function: Function, is_sized: bool) -> bool:
    return "generations" in (roles_of(function.parameters, is_sized) or {}).values()


def calls(
    caller: Function, callee: Function, within: tuple[type, ...] = (ast.FunctionDef,)
) -> bool:
    return caller.name != callee.name and any(
        isinstance(node, ast.Call) and name_of(node.func) == callee.name
        for outer in ast.walk(caller.node or caller.top)
        if isinstance(outer, within)
        for node in ast.walk(outer)
    )


def takes_a_grid(function: Function) -> bool:
    if not function.node or not function.parameters or unpacks_pairs(function):
        return False
    name, annotation, _ = function.parameters[0]
    code = ast.unparse(function.node)
    if f"len({name}[0])" in code or f"{name}.shape" in code:
        return True
    if name not in ("board", "grid", "matrix"):
        return False
    is_leetcodes = function.is_called("gameOfLife") or "list[list[" in str(annotation).lower()
    return is_leetcodes or bool(re.search(rf"enumerate\({name}\)|range\(len\({name}\)", code))


def unpacks_pairs(function: Function) -> bool:
    """Whether it has a loop such as `for row, col in live`."""
    names = "|".join(name for name, _, _ in function.parameters) or "$^"
    loop = rf"for \(?\w+, \w+\)? in ({names})\b(?![.\[])"
    return bool(re.search(loop, ast.unparse(function.node or function.top)))


def first_coordinate(tree: ast.Module) -> str:
    """`x` or `row`, if the names in the file agree on which comes first in a cell."""
    code = ast.unparse(tree)
    is_x = re.search(r"\bx, y\b|\bx: int\s+y: int|\bx: int, y\b|'x y'|'x', 'y'", code)
    is_row = re.search(r"\b(y, x|r, c|i, j|row, col\w*|n?x < (self\.)?h(eight)?)\b", code)
    return "" if bool(is_x) == bool(is_row) else "x" if is_x else "row"


def cell_types(tree: ast.Module) -> set[str]:
    """An answer may be meant for one of these without ever naming it."""
    names = [getattr(node, "name", None) or name_of(node) for node in ast.walk(tree)]
    return {name for name in names if re.match("Cell|Point|Coord|Pos|Vec|Loc", name)}


def facts_about(
    answer: Function, tree: ast.Module, name: str, kinds: list[str]
) -> dict[str, object]:
    """The fields that `Plan` has only for sets."""
    node = answer.node
    keywords = [argument.arg for argument in node.args.kwonlyargs] if node else []
    roles = roles_of(answer.parameters[:1], is_sized=False) or {}
    return {
        "parameters": answer.parameters,
        "positional": [it for it, _, _ in answer.parameters if it not in keywords],
        "has_the_starters_name": answer.is_called(name),
        "is_like_the_starter": (answer.is_called(name) or not node)
        and answer.accepts(len(kinds))
        and "generations" not in roles.values(),
        "promises_a_result": bool(node and node.returns and ast.unparse(node.returns) != "None"),
        "unpacks_pairs": unpacks_pairs(answer),
        "first_coordinate": first_coordinate(tree),
    }
