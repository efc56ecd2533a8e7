"""Converts between the judge's pairs and the types that an answer keeps its cells in."""

from __future__ import annotations

from answer import constructor
from roles import HEIGHT, WIDTH, says

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Pairs = set[tuple[int, int]]

COLLECTIONS = {"set": set, "frozenset": frozenset, "list": list, "sequence": list, "tuple": tuple}


class Form:
    """A type of collection, and a type of cell."""

    def __init__(self, annotation: object, names: dict[str, Any]) -> None:
        outer, *inner = types_in(annotation, names) or [object]
        is_collection = issubclass(outer, (set, frozenset, list, tuple))
        self.collection: Any = outer if is_collection and not fields_of(outer) else set
        self.is_declared = bool(inner) and (inner[0] in (tuple, list) or bool(fields_of(inner[0])))
        self.cell: Any = inner[0] if self.is_declared else tuple
        # With no annotation, a class in the file may be the cell.
        classes = [] if self.is_declared else list(names.values())
        self.guess = next((it for it in classes if isinstance(it, type) and fields_of(it)), None)
        # Code that unpacks such a cell would also take a tuple, but never find it in the set.
        if hasattr(self.guess, "__iter__"):
            self.cell, self.guess = self.guess, None

    def holding(self, pairs: Iterable[tuple[int, int]]) -> Any:
        if self.cell in (tuple, list):
            cells = map(self.cell, pairs)
        else:
            cells = map(lambda pair: self.cell(*pair), pairs)
        return self.collection(cells) if self.cell.__hash__ else list(cells)

    def has_unequal_cells(self) -> bool:
        return bool(self.cell.__hash__) and len(set(self.holding([(1, 2), (1, 2)]))) > 1

    def adapt_to(self, error: Exception) -> bool:
        """Takes up the type that `error` shows to be wanted, if there is one left to try."""
        message = str(error)
        if self.guess and "tuple" in message:
            self.cell, self.guess = self.guess, None
        elif self.collection is set and "unhashable type: 'set'" in message:
            self.collection = frozenset
        elif self.collection is set and "'set' object has no attribute" in message:
            if self.is_declared or not hasattr(list, message.split("'")[-2]):
                return False
            self.collection = list
        else:
            return False
        return True

    def is_blamed_by(self, error: Exception) -> bool:
        ours = [self.collection.__name__.lower(), self.cell.__name__.lower()]
        return not self.is_declared and says(error, ours)

    def __str__(self) -> str:
        cells = "pairs" if self.cell is tuple else f"`{self.cell.__name__}`"
        return f"a {self.collection.__name__} of {cells}"


def types_in(annotation: Any, names: dict[str, Any]) -> list[type]:
    """`set`, `tuple`, `int` and `int`, for `set[Cell]`. What is not known is `object`."""
    if isinstance(annotation, str):
        found: list[type] = []
        for word in annotation.translate(str.maketrans("[],|'\"", "      ")).split():
            first, *rest = word.split(".")
            value = names.get(first)
            for name in rest:
                value = getattr(value, name, None)
            if word not in ("Optional", "None"):
                usual = COLLECTIONS.get(word.split(".")[-1].lower(), object)
                found += [usual] if value is None or isinstance(value, str) else types_in(value, {})
        return found
    origin = getattr(annotation, "__origin__", annotation)
    found = [origin if isinstance(origin, type) else object]
    for argument in getattr(annotation, "__args__", ()):
        found += types_in(argument, names)
    return found


KNOWN_FIELDS: dict[type, list[str]] = {}


def fields_of(cell: type) -> list[str]:
    """The names of its two coordinates, or nothing if it is no cell."""
    if cell not in KNOWN_FIELDS:
        KNOWN_FIELDS[cell] = []
        parameters = [name for name, _, _ in constructor(cell)]
        if len(parameters) == 2 and not says(parameters, HEIGHT + WIDTH):
            try:
                numbers = {
                    value: name
                    for name, value in attributes_of(cell(35, 53)).items()
                    if isinstance(value, int)
                }
                KNOWN_FIELDS[cell] = [numbers[35], numbers[53]]
            except Exception:
                return []
    return KNOWN_FIELDS[cell]


def attributes_of(thing: object) -> dict[str, Any]:
    """Its fields and properties."""
    found = {}
    for name in dir(thing):
        try:
            if not name.endswith("__") and not callable(value := getattr(thing, name)):
                found[name] = value
        except Exception:
            continue
    return found


def pairs_in(cells: Any) -> Pairs | None:
    """None if `cells` is no collection of cells."""
    if isinstance(cells, dict):
        if not all(value in (None, False, True) for value in cells.values()):
            return None
        cells = [cell for cell, value in cells.items() if value != 0]
    pairs = set()
    try:
        for cell in cells:
            fields = not isinstance(cell, (tuple, list)) and fields_of(type(cell))
            row, col = [getattr(cell, name) for name in fields] if fields else cell
            pairs.add((int(row + 0), int(col + 0)))
    except (TypeError, ValueError):
        return None
    return pairs
