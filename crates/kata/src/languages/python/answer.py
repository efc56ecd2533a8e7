"""Runs the learner's file as a module, and calls the answer in it."""

from __future__ import annotations

import marshal
import os
import sys

# A process is started for each list of boards, and `typing` is slow to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from design import Design

MODE = os.environ.get("JUDGE_MODE")


class Plan:
    """What `front_end.py` found."""

    # The name, and the kind of each parameter, in the rung's signature.
    function: str
    kinds: list[str]
    # The file as messages name it, and where it is.
    file_name: str
    file_path: str
    code: bytes
    # Each name that LeetCode would supply, and the module that has it.
    supplied: dict[str, str]
    # The classes that the answer is in, and then its own name.
    names: list[str]
    takes_self: bool

    # The rest is only for an answer that steps a set.
    parameters: list[tuple[str, Any, bool]]
    positional: list[str]
    has_the_starters_name: bool
    # Whether it can be called just as the starter is.
    is_like_the_starter: bool
    promises_a_result: bool
    unpacks_pairs: bool
    # `x` or `row`, or empty if that cannot be told.
    first_coordinate: str

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            vars(self).update(marshal.loads(file.read()))
        self.folders = [os.path.dirname(self.file_path)] if self.file_path else []


class Unfit(BaseException):
    """Holds a sentence on why the answer cannot be called."""


class Answer:
    def __init__(self, plan: Plan, code: Any = None) -> None:
        self.plan = plan
        self.design: Design | None = None
        self.globals = run_as_module(plan, code or marshal.loads(plan.code))
        *classes, self.name = plan.names
        if classes:
            self.owner = self.globals[classes[0]]
            for name in classes[1:]:
                self.owner = getattr(self.owner, name)
        else:
            # Methods that were pasted without their class are given one.
            members = {name: value for name, value in self.globals.items() if callable(value)}
            self.owner = type("Solution", (), members)
        for base in self.owner.__mro__:
            if f"_{base.__name__}{self.name}" in vars(base):
                self.name = f"_{base.__name__}{self.name}"
        if not hasattr(self.owner, self.name):
            raise Unfit(f"`{self.owner.__name__}` has no `{self.name}`.")
        self.needs_arguments = any(is_required for _, _, is_required in constructor(self.owner))

    def call(self, *arguments: Any) -> Any:
        # As on LeetCode, each call gets a new object.
        owner = self.instance() if self.plan.takes_self else self.owner
        return getattr(owner, self.name)(*arguments)

    def instance(self) -> Any:
        return object.__new__(self.owner) if self.needs_arguments else self.owner()


def run_as_module(plan: Plan, code: Any) -> dict[str, Any]:
    module = sys.modules["answer"] = type(sys)("answer")
    names = vars(module)
    # As a package, it can also import the files beside it with `from .cell import Cell`.
    names.update(__file__=plan.file_path, __package__="answer", __path__=plan.folders)
    for name, source in plan.supplied.items():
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


def parameters_of(method: Any) -> list[tuple[str, Any, bool]]:
    """The name, annotation and need of each, without `self`."""
    if not hasattr(method, "__code__"):
        return []
    names = method.__code__.co_varnames[1 : method.__code__.co_argcount]
    required = names[: len(names) - len(method.__defaults__ or ())]
    return [(name, method.__annotations__.get(name, ""), name in required) for name in names]


def constructor(owner: Any) -> list[tuple[str, Any, bool]]:
    return parameters_of(owner.__init__) or parameters_of(owner.__new__)
