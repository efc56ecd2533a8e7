"""Runs the learner's whole file as a program, with the names that LeetCode would supply."""

from __future__ import annotations

import ast
import inspect
import linecache
import sys
import textwrap
import traceback
import unittest
from types import ModuleType

from front_end import folders_for, names_lacking, supplier
from statement import compiled, statements_of


def main(file_name: str, path: str) -> None:
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)  # type: ignore[union-attr]
    with open("answer.txt", encoding="utf-8") as file:
        text = textwrap.dedent(file.read())
    linecache.cache[file_name] = (len(text), None, text.splitlines(True), file_name)
    module = sys.modules["__main__"] = ModuleType("__main__")
    try:
        statements = statements_of(ast.parse(text, file_name))
        for name in names_lacking(statements):
            if source := supplier(name):
                found = __import__(source)
                setattr(module, name, found if name == source else getattr(found, name))
        module.__file__, sys.argv = path, [path]
        sys.path = sys.path[1:] + folders_for(path, statements)
        exec(compiled([it.node for it in statements], file_name), vars(module))
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != file_name:
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace)
        sys.exit(1)
    tests = tests_in(module)
    if not tests.countTestCases():
        print("No test was run, so this was only the top level of the file.")
    elif not unittest.TextTestRunner(sys.stdout).run(tests).wasSuccessful():
        sys.exit(1)


def tests_in(module: ModuleType) -> unittest.TestSuite:
    """Each `TestCase`, and the functions and methods that pytest would call."""
    tests = unittest.defaultTestLoader.loadTestsFromModule(module)
    found = list(vars(module).items())
    for name, it in vars(module).items():
        # As in pytest, a class with a constructor is left alone.
        if name.startswith("Test") and inspect.isclass(it) and it.__init__ is object.__init__:
            found += inspect.getmembers(it())
    for name, it in found:
        if name.startswith("test") and inspect.isroutine(it):
            if inspect.signature(it).parameters:
                print(f"`{name}` takes arguments, so it was not run as a test.")
            else:
                tests.addTest(unittest.FunctionTestCase(it))
    return tests
