"""Calls a function as LeetCode does: with its imports, and its limit on recursion."""

from __future__ import annotations

import ast
import collections
import contextlib
import gc
import importlib
import json
import os
import re
import sys
import textwrap
import threading
from collections.abc import Callable
from typing import Any

import judge_python2
from judge_pipes import FILE, cases, describe, flush, missing, replies, reply, report, report_lack

RECURSION_LIMIT = 550_000
SLOW_RECURSION = (
    "recursion through C functions such as `any` takes quadratic time in Python {}.{}, so a "
    "timeout may be that version's fault"
)
FUTURE_ANNOTATIONS = importlib.import_module("__future__").annotations.compiler_flag

# LeetCode's imports. Later names win, so `builtins` undoes `math.pow` and `operator.abs`.
PRELUDE = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools"
    " functools operator io sys json array builtins"
)


def serve(text: str, scope: dict[str, Any], home: str, target: str) -> None:
    allow_deep_recursion()
    try:
        # A method may have been published without its class, but with its indentation.
        tree, is_python_2 = judge_python2.parse(textwrap.dedent(text))
        flags = compile(tree, FILE, "exec", dont_inherit=True).co_flags & FUTURE_ANNOTATIONS
    except (SyntaxError, ValueError) as error:
        reply("e", describe(error))
        return
    judge_python2.restore_names(tree, scope)
    import_prelude(text, scope)
    sys.path.append(home)
    if is_python_2:
        judge_python2.restore_meanings(tree, scope)
    if sys.version_info[:2] in ((3, 11), (3, 12)) and recurses_through_any(tree):
        reply("n", SLOW_RECURSION.format(*sys.version_info))
    stdout = os.dup(1)
    resolve = load(tree, scope, target, flags)
    flush()
    # The top level may have closed or replaced standard output.
    sys.stdout = os.fdopen(stdout, "w", errors="replace")
    reply("r")
    answer_cases(resolve)


def import_prelude(text: str, scope: dict[str, Any]) -> None:
    exec("".join(f"from {module} import *\n" for module in PRELUDE.split()), scope)
    exec(f"import {', '.join(PRELUDE.split())}", scope)
    if re.search(r"\bSorted(List|Dict|Set)\b", text):
        run_statement(
            ast.parse("from sortedcontainers import SortedList, SortedDict, SortedSet").body[0],
            scope,
        )


def run_statement(
    statement: ast.stmt, scope: dict[str, Any], flags: int = 0
) -> BaseException | None:
    """Runs one top-level statement, and gives its failure if it fails."""
    code = compile(ast.Module([statement], []), FILE, "exec", flags, dont_inherit=True)
    try:
        exec(code, scope)
    except BaseException as error:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                if (name := alias.asname or alias.name.split(".")[0]) not in scope:
                    missing[name] = error
            return None
        if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
            # An earlier version must not be judged in the place of this one.
            scope.pop(statement.name, None)
        return error
    return None


def load(
    tree: ast.Module, scope: dict[str, Any], target: str, flags: int
) -> Callable[[], Callable[..., Any]]:
    """Runs the top level, whose own tests and prompts must not keep the function from us."""
    call = re.compile(rf"(attr|id)='{target.split('.')[-1]}'")
    failures = []
    for statement in tree.body:
        is_test = isinstance(statement, (ast.Assert, ast.Expr, ast.For, ast.While))
        if not (is_test and call.search(ast.dump(statement))):
            failures.append(run_statement(statement, scope, flags))
    failure = next((failure for failure in failures if failure is not None), None)
    resolve: Callable[[], Callable[..., Any]] = eval(f"lambda: {target}", scope)
    try:
        resolve()
    except Exception as error:
        if not report_lack(failure or error):
            reply("e", describe(failure or error))
        os._exit(0)
    if failure is not None:
        reply("n", f"ignored a failure in top-level code: {describe(failure).splitlines()[-1]}")
    return resolve


def answer_cases(resolve: Callable[[], Callable[..., Any]]) -> None:
    decode = json.JSONDecoder().raw_decode
    flush_stdout = sys.stdout.flush
    for line in cases:
        try:
            result = resolve()(*decode(line)[0])
            flush_stdout()
            if result is True or result is False:
                os.write(replies, b"atrue\0" if result else b"afalse\0")
            else:
                answer(result)
        except BaseException as error:
            report(error)


def answer(result: Any) -> None:
    try:
        reply("a", to_json(result))
    except (TypeError, ValueError):
        reply("v", f"{type(result).__name__ if result is not None else None}\n{result!r:.200}")


def to_json(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    if isinstance(value, str):
        return json.dumps(value)
    if isinstance(value, (list, tuple, range, collections.deque)):
        return f"[{','.join(map(to_json, value))}]"
    if hasattr(value, "tolist"):
        # It is from `array` or `numpy`.
        return to_json(value.tolist())
    raise TypeError


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    if (3, 12) <= sys.version_info < (3, 14):
        allow_recursion_through_c()
        threading.setprofile(allow_recursion_through_c)
    # At the default rate, collections take most of the time of a deep recursion, and could turn
    # its verdict into a timeout.
    gc.set_threshold(25_000)


def allow_recursion_through_c(*_: object) -> None:
    """Lifts this thread's cap on recursion through functions such as `any` and `cache`.

    Python 3.12 and 3.13 have no setting for it. They keep the count in the thread's state, right
    after the recursion limit.
    """
    sys.setprofile(None)
    with contextlib.suppress(ImportError, ValueError):
        ctypes = importlib.import_module("ctypes")
        state = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_int))(
            ("PyThreadState_Get", ctypes.pythonapi)
        )()
        state[state[:16].index(RECURSION_LIMIT) + 1] = 1 << 30


def recurses_through_any(tree: ast.Module) -> bool:
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return any(
        re.search(rf"\b(any|all)\(.*\b{node.name}\(", ast.unparse(node)) for node in functions
    )
