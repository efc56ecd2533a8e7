"""Lists the ways to call a function on a set, the most usual first, and runs none of it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from search import Function, Parameter, parameters_of
from statement import name_of

USUAL = ["set", "frozenset", "dict", "list"]
# What to give for each word that an annotation may begin with.
COLLECTIONS = {it: it for it in (*USUAL, "tuple", "counter")} | {
    "iterable": "set",
    "collection": "set",
    "sequence": "list",
    "defaultdict": "counter",
}
SCALARS = ("int", "float", "complex", "str", "bool")
ADDS_A_CELL = re.compile(
    "(add|set|put|insert|place|spawn|revive|activate|toggle|make|mark)"
    "(a?live)?(cell|point)?(a?live)?"
)


class Outline:
    """The classes of a file, and its other names for types."""

    def __init__(self, tree: ast.Module) -> None:
        self.classes = {it.name: it for it in ast.walk(tree) if isinstance(it, ast.ClassDef)}
        self.aliases: dict[str, str] = {}
        for node in ast.walk(tree):
            if isinstance(value := getattr(node, "value", None), ast.Subscript):
                for name in getattr(node, "targets", []) + [getattr(node, "target", node)]:
                    self.aliases.setdefault(name_of(name), ast.unparse(value))

    def members(self, name: str) -> list[ast.stmt]:
        """Those of a class, and then those of its bases."""
        node = self.classes.get(name)
        bases = [it for it in map(name_of, node.bases) if it != name] if node else []
        return (node.body if node else []) + [it for base in bases for it in self.members(base)]

    def constructor(self, name: str) -> list[Parameter]:
        members = self.members(name)
        for it in members:
            if isinstance(it, ast.FunctionDef) and it.name in ("__init__", "__new__"):
                return parameters_of(it.args)[1:]
        if self.is_a_collection(name):
            return [Parameter("cells", "", ast.Tuple([], ast.Load()))]
        if not self.classes[name].decorator_list and not self.classes[name].bases:
            return []
        fields = [it for it in members if isinstance(it, ast.AnnAssign)]
        return [
            Parameter(name_of(it.target), ast.unparse(it.annotation), it.value) for it in fields
        ]

    def is_a_collection(self, name: str) -> bool:
        return any(name_of(base) in USUAL for base in self.classes[name].bases)

    def fields(self, name: str) -> list[str]:
        """Each attribute that an object may keep its cells in. A collection is its own `self`."""
        members = self.members(name)
        found = [it.target for it in members if isinstance(it, ast.AnnAssign)]
        for node in [node for it in members for node in ast.walk(it)]:
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                found.append(node)
        return list(dict.fromkeys(map(name_of, found))) + ["self"] * self.is_a_collection(name)

    def adders(self, name: str) -> Iterator[tuple[str, int]]:
        """Each method that is named for adding a cell, and how many arguments it needs."""
        for it in self.members(name):
            if isinstance(it, ast.FunctionDef):
                needs = sum(each.default is None for each in parameters_of(it.args)[1:])
                if ADDS_A_CELL.fullmatch(it.name.replace("_", "").lower()) and needs in (1, 2):
                    yield it.name, needs

    def types_in(self, annotation: str, seen: tuple[str, ...] = ()) -> Iterator[str]:
        """`set`, `tuple`, `int` and `int`, for `set[Cell]`."""
        for word in re.findall(r"\w+\b(?!\.)", annotation):
            if word in self.aliases and word not in seen:
                yield from self.types_in(self.aliases[word], (*seen, word))
            elif word not in ("Optional", "Union", "None"):
                yield word

    def forms(self, annotation: str) -> list[tuple[str, str, bool]]:
        """Each collection and cell that an annotation allows, and whether it promises them."""
        outer, cell, *_ = *self.types_in(annotation), "", ""
        if outer in (*SCALARS, *self.classes) or cell in SCALARS:
            return []
        known = COLLECTIONS.get(outer.lower())
        collections = [known] if known else USUAL
        if cell.lower() in ("tuple", "list") or cell in self.classes:
            cell = cell if cell in self.classes else cell.lower()
            return [(it, cell, bool(known)) for it in collections]
        forms = [(it, own, False) for it in collections for own in ("tuple", cell or "?")]
        return forms + [("list", "list", False)] * ("list" in collections)


def ways_of(function: Function, outline: Outline, sizes: int) -> list[dict[str, Any]]:
    """The fields of each `Way` in `design.py`."""
    owner = function.names[-2] if function.takes_self and function.names[1:] else None
    made_from = outline.constructor(owner) if owner else []
    slots = made_from + function.parameters
    # The cells go to a method that adds them singly, or into any one slot.
    takers: list[Any] = [*(outline.adders(owner) if owner else []), *range(len(slots))]
    takers = [it for it in takers if isinstance(it, tuple) or not is_an_option(slots[it])]
    ways = []
    for taker in takers:
        is_added = isinstance(taker, tuple)
        has_state = is_added or taker < len(made_from)
        holders = [*outline.fields(owner), "result"] if owner and has_state else [None]
        forms = outline.forms("" if is_added else slots[taker].annotation)
        choices = places_for_numbers(slots, len(made_from), taker, sizes)
        for (rank, form), numbers, holder in product(enumerate(forms), choices, holders):
            given = {taker: "cells", **{slot: at for at, slot in enumerate(numbers)}}
            way = dict(zip(("collection", "cell", "is_promised"), form), rank=rank, holder=holder)
            way["adder"] = taker if is_added else None
            way["takes_a_count"] = len(numbers) > sizes
            way["to_the_class"] = arguments(made_from, given, 0)
            way["to_the_step"] = arguments(function.parameters, given, len(made_from))
            ways.append(way)
    return sorted(ways, key=lambda way: way["rank"])


def places_for_numbers(
    slots: list[Parameter], first_own: int, taker: object, sizes: int
) -> list[tuple[int, ...]]:
    """The slots for the sizes and a count of generations, or else those for the sizes alone."""
    others = [slot for slot in range(len(slots)) if slot != taker]
    needed = {slot for slot in others if slots[slot].default is None}
    # A class whose own parameters mean nothing to us can do without them.
    if isinstance(taker, int) and taker >= first_own and len(slots) - first_own > sizes:
        others = [slot for slot in others if slot >= first_own]
        needed &= set(others)
    found = []
    for count in sizes + 1, sizes:
        fitting = [it for it in combinations(others, count) if needed <= set(it)]
        if count > sizes:
            fitting = [it for it in fitting if it[-1] >= first_own and may_count(slots[it[-1]])]
        found += fitting[:1]
    return found


def is_an_option(parameter: Parameter) -> bool:
    return isinstance(parameter.default, ast.Constant) and parameter.default.value is not None


def may_count(parameter: Parameter) -> bool:
    return parameter.default is None or type(getattr(parameter.default, "value", None)) is int


def arguments(
    parameters: list[Parameter], given: dict[Any, Any], first: int
) -> list[tuple[str | None, Any]]:
    """A keyword and a source for each. There is no keyword until a parameter is skipped, since
    a decorator may take none."""
    found: list[tuple[str | None, Any]] = []
    for at, parameter in enumerate(parameters):
        if first + at in given:
            is_in_place = len(found) == at and not parameter.is_keyword_only
            found.append((None if is_in_place else parameter.name, given[first + at]))
    return found


def facts_about(way: dict[str, Any], function: Function) -> str:
    """As `calling/listing.rs` describes them."""
    cells = {"tuple": "pairs", "list": "lists"}.get(way["cell"], "your own cells")
    is_indexed = way["collection"] not in ("set", "frozenset")
    facts = {
        "count": way["takes_a_count"],
        "assumed": not way["is_promised"],
        "doubtful": way["cell"] == "list" or is_indexed and not way["is_promised"],
        "void": not way["holder"] and not function.returns(),
        "result" if way["holder"] == "result" else f"in {way['holder']}": way["holder"],
        f"with a {way['collection']} of {cells}": way["rank"],
    }
    return ",".join(fact for fact, is_so in facts.items() if is_so)
