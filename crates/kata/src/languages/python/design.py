"""Calls an answer that steps a set of cells, in whatever shape it was written."""

from __future__ import annotations

from answer import Answer, Unfit, constructor, parameters_of
from cells import Form, attributes_of, pairs_in
from roles import CELLS, HEIGHT, WIDTH, roles_of, says

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cells import Pairs
    from meter import Clock

    Roles = dict[str, str]
    Size = tuple[int, int]

# Any cells will do that change in a generation, and when rows and columns are swapped.
SAMPLE = {(1, 2), (2, 3), (3, 1)}
SAMPLE_SIZE = (5, 5)
ADDS = "add set put place insert spawn revive".split()
NOT_A_LIVE_CELL = ["dead", "rule", "rules", "size"]
NOT_CURRENT = "initial init seed start original previous prev old last next new".split()


class Design:
    """An answer that is given the cells, and returns the next ones or changes its own."""

    def __init__(self, answer: Answer, make: Roles, call: Roles) -> None:
        self.answer = answer
        self.plan = plan = answer.plan
        self.title = f"`{'.'.join(plan.names)}`"
        # What each parameter is given, of the answer's class and of the answer.
        self.make = make
        self.call = call
        self.made_from = constructor(answer.owner)
        roles = {**make, **call}
        annotations = {name: it for name, it, _ in self.made_from + plan.parameters}
        cells = [annotations.get(name, "") for name in roles if roles[name] == "cells"]
        self.form = Form(cells[-1] if cells else "", {**answer.globals, **vars(answer.owner)})
        self.sizes = [name for name in roles if roles[name] == "size"][:2]
        self.swaps_sizes = bool(self.sizes) and swaps(self.sizes, plan.first_coordinate)

    def note(self) -> str | None:
        """What the verdict should say of how it is called, unless that is as the starter is."""
        given = [f"`{name}` set to 1" for name in self.call if self.call[name] == "generations"]
        if self.sizes not in ([], ["rows", "cols"]):
            given.append(f"`{self.sizes[self.swaps_sizes]}` as the limit of a cell's first number")
        if given:
            return f"{self.title} was judged, with {' and '.join(given)}."
        is_usual = self.plan.has_the_starters_name and not self.make and bool(self.call)
        return None if is_usual else f"{self.title} was judged."

    def run(self, pairs: Pairs, size: Size, generations: int, clock: Clock) -> tuple[str, Pairs]:
        """The start of a `done` line, and the cells after so many generations."""

        world = None

        def work() -> None:
            nonlocal world
            for generation in range(generations):
                world = self.step(self.again(world) if generation else world, size)

        try:
            world = self.start(pairs, size)
            return clock.cost(work), self.pairs_of(world)
        except (TypeError, AttributeError) as error:
            if self.form.adapt_to(error):
                return self.run(pairs, size, generations, clock)
            if self.form.is_blamed_by(error) and not self.plan.unpacks_pairs:
                raise Unfit(f"{self.title} cannot take {self.form} ({error}).") from error
            raise

    def start(self, pairs: Pairs, size: Size) -> Any:
        return self.form.holding(pairs)

    def again(self, cells: Any) -> Any:
        return self.form.holding(self.pairs_of(cells))

    def step(self, cells: Any, size: Size) -> Any:
        owner = self.made(cells, size) if self.plan.takes_self else self.answer.owner
        result = self.called(owner, cells, size)
        if result is None and self.plan.promises_a_result:
            raise ValueError(f"{self.answer.name} returned None, and not the live cells")
        return cells if result is None or isinstance(result, int) else result

    def pairs_of(self, cells: Any) -> Pairs:
        pairs = pairs_in(cells)
        if pairs is None and self.plan.has_the_starters_name and isinstance(cells, dict):
            pairs = pairs_in(list(cells))
        if pairs is None:
            raise Unfit(f"{self.title} gives a `{type(cells).__name__}` that is not just cells.")
        return pairs

    def made(self, cells: Any, size: Size) -> Any:
        if not self.make:
            return self.answer.instance()
        order = [name for name, _, _ in self.made_from] or list(self.make)
        return invoke(self.answer.owner, order, self.arguments(self.make, cells, size))

    def called(self, owner: Any, cells: Any, size: Size) -> Any:
        order = self.plan.positional or list(self.call)
        arguments = self.arguments(self.call, cells, size)
        result = invoke(getattr(owner, self.answer.name), order, arguments)
        return list(result) if hasattr(result, "__next__") else result

    def arguments(self, roles: Roles, cells: Any, size: Size) -> dict[str, Any]:
        sizes = iter(size[::-1] if self.swaps_sizes else size)
        values = {"cells": cells, "generations": 1}
        return {it: next(sizes) if role == "size" else values[role] for it, role in roles.items()}


class DesignWithState(Design):
    """A class that is made from the cells, with a method that steps it."""

    # The attribute that holds the cells. It is empty if the object itself does.
    holder: str | None = None
    changes_itself: bool | None = None

    def start(self, pairs: Pairs, size: Size) -> Any:
        if self.holder is None:
            self.holder = self.find_holder()
        return self.made(self.form.holding(pairs), size)

    def find_holder(self) -> str:
        name = self.answer.owner.__name__
        try:
            world = self.made(self.form.holding(SAMPLE), SAMPLE_SIZE)
        except Exception as error:
            if self.form.adapt_to(error):
                return self.find_holder()
            if self.form.is_declared:
                raise
            raise Unfit(f"`{name}` cannot be made from {self.form} ({error}).") from error
        holders = [it for it, value in attributes_of(world).items() if pairs_in(value) == SAMPLE]
        if not holders and pairs_in(world) != SAMPLE:
            raise Unfit(f"`{name}` keeps its cells in a form that the judge cannot read.")
        return min(holders, key=lambda it: says(it, NOT_CURRENT), default="")

    def again(self, world: Any) -> Any:
        return world

    def step(self, world: Any, size: Size) -> Any:
        result = self.called(world, None, size)
        if isinstance(result, self.answer.owner):
            return result
        pairs = pairs_in(result)
        if pairs is not None and self.changes_itself is None:
            # These cells may be the next generation, or only a report on it.
            sample = self.start(SAMPLE, SAMPLE_SIZE)
            self.called(sample, None, SAMPLE_SIZE)
            self.changes_itself = self.pairs_of(sample) != SAMPLE
        return world if pairs is None or self.changes_itself else self.start(pairs, size)

    def pairs_of(self, world: Any) -> Pairs:
        return super().pairs_of(getattr(world, self.holder) if self.holder else world)


class DesignBuiltUp(DesignWithState):
    """A class that starts empty, and has a method that adds one cell."""

    def made(self, cells: Any, size: Size) -> Any:
        world = super().made(cells, size)
        add = getattr(world, adders_of(self.answer.owner)[0])
        if len(parameters_of(add)) == 2:
            for row, col in pairs_in(cells) or ():
                add(row, col)
        else:
            for cell in cells:
                add(cell)
        return world


def adders_of(owner: type) -> list[str]:
    names = [name for name in dir(owner) if says(name, ADDS) and not says(name, NOT_A_LIVE_CELL)]
    return [name for name in names if len(parameters_of(getattr(owner, name))) in (1, 2)]


def design_of(answer: Answer) -> Design:
    plan, is_sized = answer.plan, "rows" in answer.plan.kinds
    made_from = constructor(answer.owner) if plan.takes_self else []
    make, call = roles_of(made_from, is_sized), roles_of(plan.parameters, is_sized)
    if issubclass(answer.owner, (set, frozenset, list)) and not made_from:
        make = {"cells": "cells"}
    if make is not None and call is not None:
        roles = [*make.values(), *call.values()]
        is_whole = ("size" in roles) == is_sized
        if is_whole and "cells" in call.values():
            # A constructor's parameter is given the cells only if its name says so.
            if all(says(name, CELLS) for name in make if make[name] == "cells"):
                return Design(answer, make, call)
        elif is_whole and "cells" in roles:
            return DesignWithState(answer, make, call)
        elif is_whole and plan.takes_self and adders_of(answer.owner):
            return DesignBuiltUp(answer, make, call)
    if plan.is_like_the_starter:
        names = [name for name, _, _ in plan.parameters] or ["live", *plan.kinds[1:]]
        return Design(answer, {}, dict(zip(names, ["cells", "size", "size"][: len(plan.kinds)])))

    found = f"`{'.'.join(plan.names)}` takes {listed(plan.parameters)}"
    if plan.takes_self:
        found += f", and its class is made from {listed(made_from)}"
    wanted = "the live cells, the height and the width" if is_sized else "just the live cells"
    raise Unfit(f"{found}, but the judge gives {wanted}.")


def listed(parameters: list[tuple[str, Any, bool]]) -> str:
    return f"`({', '.join(name for name, _, _ in parameters)})`" if parameters else "nothing"


def invoke(function: Any, order: list[str], arguments: dict[str, Any]) -> Any:
    """Passes by position until a parameter is skipped, since a decorator may take no names."""
    positional = []
    for name in order:
        if name not in arguments:
            break
        positional.append(arguments.pop(name))
    return function(*positional, **arguments)


def swaps(sizes: list[str], first_coordinate: str) -> bool:
    """Whether it is the second of two sizes that limits the first number in a cell."""
    first, second = sizes
    if first_coordinate == "x":
        return says(second, ["width", "w"])
    return first_coordinate == "row" and says(first, WIDTH) and says(second, HEIGHT)
