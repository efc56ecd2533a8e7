"""Runs the learner's file as a module, and calls the answer in it."""

from __future__ import annotations

import marshal
import os
import sys

# A process is started for each list of boards, and `typing` is slow to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MODE = os.environ.get("JUDGE_MODE")


class Target:
    """A function that may be the answer."""

    # The classes that it is in, and then its own name.
    names: list[str]
    takes_self: bool
    # The part of the file that it needs.
    code: bytes
    # Each name in that which LeetCode would supply, and the module that has it.
    supplied: dict[str, str]
    # On a set, the fields of each `Way` to call it.
    ways: list[dict[str, Any]]


class Contents:
    """What `front_end.py` found."""

    # The kind of each parameter in the rung's signature.
    kinds: list[str]
    # The file as messages name it, where it is, and where its own imports may be.
    file_name: str
    file_path: str
    folders: list[str]
    targets: list[Target]

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            found, targets = marshal.loads(file.read())
        vars(self).update(found, targets=[Target() for _ in targets])
        for target, fields in zip(self.targets, targets):
            vars(target).update(fields)


class Loaded:
    """A `way` is the number of a target, and then that of one of its ways."""

    def __init__(self, contents: Contents, way: list[str], code: Any = None) -> None:
        self.contents = contents
        self.target = contents.targets[int(way[0])]
        self.code = code or marshal.loads(self.target.code)
        self.globals = run_as_module(contents, self.code, self.target.supplied)
        *classes, self.name = self.target.names
        if classes:
            self.owner = self.globals[classes[0]]
            for name in classes[1:]:
                self.owner = getattr(self.owner, name)
        else:
            # Methods that were pasted without their class are given one.
            members = {name: value for name, value in self.globals.items() if callable(value)}
            self.owner = type("Solution", (), members)
        self.name = self.mangled(self.name)
        self.needs_arguments = any(constructor(self.owner))

    def mangled(self, name: str) -> str:
        """What a member is called outside its class."""
        is_private = name.startswith("__") and not name.endswith("__") and self.target.names[1:]
        return f"_{self.owner.__name__}{name}" if is_private else name

    def call(self, *arguments: Any) -> Any:
        # As on LeetCode, each call gets a new object.
        return getattr(self.receiver(), self.name)(*arguments)

    def receiver(self) -> Any:
        if not self.target.takes_self:
            return self.owner
        return object.__new__(self.owner) if self.needs_arguments else self.owner()


def run_as_module(contents: Contents, code: Any, supplied: dict[str, str]) -> dict[str, Any]:
    module = sys.modules["answer"] = type(sys)("answer")
    names = vars(module)
    # As a package, it can also import the files beside it with `from .cell import Cell`.
    names.update(__file__=contents.file_path, __package__="answer", __path__=contents.folders)
    for name, source in supplied.items():
        names[name] = __import__(source) if name == source else getattr(__import__(source), name)
    if MODE != "prints":
        names["print"] = print_cheaply
    exec(code, names)
    return names


def print_cheaply(*values: object, **_: object) -> None:
    """Passes on text that is already made, so the judge can see how much."""
    for value in values:
        if isinstance(value, str):
            sys.stdout.buffer.write(value.encode(errors="replace"))


def constructor(owner: Any) -> list[bool]:
    """Whether each of its parameters is needed."""
    for method in owner.__init__, owner.__new__:
        if hasattr(method, "__code__") and (count := method.__code__.co_argcount - 1) > 0:
            return [at < count - len(method.__defaults__ or ()) for at in range(count)]
    return []
