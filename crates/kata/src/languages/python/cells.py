"""Converts between the judge's pairs and the types that an answer keeps its cells in."""

from __future__ import annotations

from answer import constructor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Pairs = list[tuple[int, int]]

BUILT_IN: dict[str, Any] = {it.__name__: it for it in (set, frozenset, dict, list, tuple)}


class NotCells(Exception):
    """Holds a sentence on what an answer gave in place of its cells."""


class Form:
    """A type of collection, and a type of cell."""

    def __init__(self, collection: str, cell: Any) -> None:
        kind = BUILT_IN.get(collection) or __import__("collections").Counter
        self.collection: Any = kind if cell.__hash__ else list
        self.cell = cell
        twice = self.holding([(1, 2), (1, 2)])
        self.has_unequal_cells = self.collection is not list and len(set(twice)) > 1

    def holding(self, pairs: Iterable[tuple[int, int]]) -> Any:
        if self.cell in (tuple, list):
            cells = map(self.cell, pairs)
        else:
            cells = map(lambda pair: self.cell(*pair), pairs)
        is_a_map = issubclass(self.collection, dict)
        return self.collection(dict.fromkeys(cells, 1) if is_a_map else cells)

    def again(self, result: Any) -> Any:
        """A result as it was given, unless the answer takes another type."""
        is_alike = isinstance(result, self.collection) and isinstance(
            next(iter(result), None), self.cell
        )
        return result if is_alike else self.holding(pairs_in(result))


def own_cell(name: str, names: dict[str, Any], owner: type) -> Any:
    """The class called `name`, or else the first among `names` that could be a cell."""
    if name in ("tuple", "list"):
        return BUILT_IN[name]
    names = {**names, **vars(owner)}
    for it in names.get(name), *names.values():
        if it is not owner and could_be_a_cell(it):
            return it
    raise TypeError("there is no class of cell")


def could_be_a_cell(kind: Any) -> bool:
    """Whether it is a class of two values, which can be made without doing anything else."""
    if not isinstance(kind, type) or len(constructor(kind)) != 2:
        return False
    if any("__eq__" in vars(it) for it in kind.__mro__[:-1]):
        return True
    # Without a global, such as `open`, a constructor can only keep what it is given.
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    return code is not None and __import__("opcode").opmap["LOAD_GLOBAL"] not in code.co_code[::2]


KNOWN_FIELDS: dict[type, list[str]] = {}


def fields_of(cell: type) -> list[str]:
    """The names of its two coordinates, or nothing if it is no cell."""
    if cell not in KNOWN_FIELDS:
        KNOWN_FIELDS[cell] = []
        if could_be_a_cell(cell):
            made = cell(35, 53)
            names = getattr(made, "__dict__", None) or getattr(cell, "__slots__", ())
            values = [(getattr(made, name, None), name) for name in names]
            numbers = {value: name for value, name in values if isinstance(value, int)}
            KNOWN_FIELDS[cell] = [numbers[it] for it in (35, 53) if it in numbers]
    return KNOWN_FIELDS[cell]


def pairs_in(cells: Any) -> Pairs:
    complaint = NotCells(f"It gave a `{type(cells).__name__}` that is not just cells")
    if isinstance(cells, dict):
        if not all(value is None or isinstance(value, int) for value in cells.values()):
            raise complaint
        cells = [cell for cell, value in cells.items() if value != 0]
    pairs = []
    try:
        for cell in cells:
            fields = not isinstance(cell, (tuple, list)) and fields_of(type(cell))
            row, col = [getattr(cell, name) for name in fields] if fields else cell
            pairs.append((int(row + 0), int(col + 0)))
    except (TypeError, ValueError):
        raise complaint from None
    return pairs
