"""Calls an answer that steps a set of cells, in one of the ways that `ways.py` lists."""

from __future__ import annotations

from itertools import islice

from answer import Loaded
from cells import Form, NotCells, own_cell, pairs_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from answer import Contents
    from cells import Pairs
    from meter import Clock


class Way:
    collection: str
    cell: str
    # The method that adds one cell, and how many arguments it needs.
    adder: tuple[str, int] | None
    # For each argument, its keyword if it needs one, and "cells" or which of the numbers it is.
    to_the_class: list[tuple[str | None, Any]]
    to_the_step: list[tuple[str | None, Any]]
    takes_a_count: bool
    # Where an object has its cells: an attribute, "self" or "result". None if it keeps none.
    holder: str | None


class Design(Loaded):
    def __init__(self, contents: Contents, way: list[str], code: Any = None) -> None:
        super().__init__(contents, way, code)
        self.way = Way()
        vars(self.way).update(self.target.ways[int(way[1])])

    def run(self, pairs: Pairs, numbers: list[int], clock: Clock) -> tuple[str, Pairs]:
        """The start of a `done` reply, and the cells. `numbers` end with the generations."""
        form = Form(self.way.collection, own_cell(self.way.cell, self.globals, self.owner))
        last = cells = form.holding(pairs)
        world = self.made(cells, numbers)
        holder, is_void = self.way.holder, False

        def work() -> None:
            nonlocal world, cells, last, is_void
            for generation in range(1 if self.way.takes_a_count else numbers[-1]):
                if generation and not holder:
                    cells = form.again(last)
                last = call(getattr(world, self.name), self.way.to_the_step, cells, numbers)
                is_void = last is None
                if not holder and (is_void or isinstance(last, int)):
                    last = cells
                elif holder and isinstance(last, self.owner):
                    world = last
                elif holder in (None, "result") and hasattr(last, "__next__"):
                    last = all_cells_of(last)

        done = clock.cost(work)
        if holder and holder != "result":
            last = world if holder == "self" else getattr(world, self.mangled(holder), None)
        return "unequal\n" * form.has_unequal_cells + "void\n" * is_void + done, pairs_in(last)

    def made(self, cells: Any, numbers: list[int]) -> Any:
        arguments = self.way.to_the_class
        world = call(self.owner, arguments, cells, numbers) if arguments else self.receiver()
        if self.way.adder:
            name, needs = self.way.adder
            for cell, pair in zip(cells, pairs_in(cells)):
                getattr(world, self.mangled(name))(*(pair if needs == 2 else [cell]))
        return world


def call(function: Any, arguments: list[tuple[Any, Any]], cells: Any, numbers: list[int]) -> Any:
    values = [(key, cells if it == "cells" else numbers[it]) for key, it in arguments]
    by_name = {key: value for key, value in values if key}
    return function(*(value for key, value in values if not key), **by_name)


def all_cells_of(generator: Any) -> list[Any]:
    # One that yields whole generations may never end.
    first = list(islice(generator, 1))
    if first and isinstance(first[0], (set, frozenset)):
        raise NotCells("It yields whole generations")
    pairs_in(first)
    return first + list(generator)
