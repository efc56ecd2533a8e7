"""Tells from its name and annotation what a parameter is for."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CELLS = """live alive living cells points coords coordinates positions population world universe
    state board grid seed pattern initial set frozenset list iterable""".split()
ONE_CELL = "cell point pos position p r c row col x y i j".split()
GENERATIONS = "generations gens steps ticks rounds turns times iterations iters cycles".split()
HEIGHT = ["height", "h", "rows", "nrows"]
WIDTH = ["width", "w", "cols", "ncols", "columns"]


def words_in(text: str) -> list[str]:
    """`next`, `gen` and `v`, for `nextGen_v2`."""
    spaced = ""
    for before, letter in zip(" " + text, text):
        spaced += " " * (before.islower() and letter.isupper())
        spaced += letter.lower() if letter.isalpha() else " "
    return spaced.split()


def says(text: object, words: list[str]) -> bool:
    return any(word in words for word in words_in(str(text)))


def roles_of(parameters: list[tuple[str, Any, bool]], is_sized: bool) -> dict[str, str] | None:
    """`cells`, `size` or `generations`, for each parameter that is to be given.

    None if one is needed that the judge has nothing for.
    """
    roles, unknown = {}, []
    for name, annotation, is_required in parameters:
        if says(name, HEIGHT + WIDTH) or is_sized and name.lower() in ("m", "n"):
            if is_sized:
                roles[name] = "size"
            elif is_required:
                return None
        elif says(f"{name} {annotation}", GENERATIONS):
            roles[name] = "generations"
        elif says(f"{name} {annotation}", CELLS) and not says(name, ["size"]):
            if "cells" not in roles.values():
                roles[name] = "cells"
            elif is_required:
                return None
        elif is_required:
            unknown.append(name)
    if len(unknown) % 2 and "cells" not in roles.values():
        roles[unknown.pop(0)] = "cells"
    if is_sized:
        roles.update(dict.fromkeys(unknown, "size"))
    elif unknown:
        return None
    if list(roles.values()).count("size") not in (0, 2):
        return None
    return {name: roles[name] for name, _, _ in parameters if name in roles}
