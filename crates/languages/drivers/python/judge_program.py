"""Runs a whole program as `python3 FILE` would, but from a fork, which spares the start-up."""

from __future__ import annotations

import atexit
import gc
import os
import sys
import threading
import types
from collections.abc import Callable
from typing import Any, NoReturn

import judge_python2
from judge_pipes import FILE, cases, describe, flush, reply, report

# Importing these has no effect that a program could tell, and so is done once for all cases.
PRELOADED = (
    "array bisect collections copy dataclasses decimal fractions functools heapq io itertools math"
    " operator queue random re statistics string typing"
)
GREATEST_LIMIT = 2**31 - 1


def serve(
    text: str, scope: dict[str, Any], home: str, headroom: Callable[[], int], of_script: int
) -> None:
    """Gives each case a fork of this process, in which the program has not yet run.

    `of_script` is what `headroom` gives at the top level of a script.
    """
    try:
        code = compile_program(text, scope)
    except (SyntaxError, ValueError) as error:
        reply("e", describe(error))
        return
    for module in set(PRELOADED.split()).intersection(code.co_names):
        __import__(module)
    sys.path.append(home)
    # This call is as deep as the program's will be.
    probe: dict[str, Any] = {"headroom": headroom}
    execute(compile("found = headroom()", "probe", "exec"), probe)
    discount_frames(of_script - probe["found"])
    threading.excepthook = report_thread
    gc.freeze()
    reply("r")
    for _ in cases:
        if (pid := os.fork()) == 0:
            finish(execute(code, scope), scope)
        _, status, usage = os.wait4(pid, 0)
        reply("x", f"{status} {usage.ru_maxrss}")


def compile_program(text: str, scope: dict[str, Any]) -> types.CodeType:
    tree, is_python_2 = judge_python2.parse(text)
    if is_python_2:
        judge_python2.restore_names(tree, scope)
        judge_python2.restore_meanings(tree, scope)
    return compile(tree, FILE, "exec", dont_inherit=True)


def discount_frames(ours: int) -> None:
    """Keeps our own frames from counting against the recursion limit, whatever it is set to."""
    get_limit = sys.getrecursionlimit
    set_limit = sys.setrecursionlimit

    def set_own_limit(limit: int) -> None:
        # A limit that Python refuses must still be refused.
        set_limit(min(limit + ours, GREATEST_LIMIT) if 0 < limit <= GREATEST_LIMIT else limit)

    set_own_limit(get_limit())
    vars(sys).update(setrecursionlimit=set_own_limit, getrecursionlimit=lambda: get_limit() - ours)


def execute(code: types.CodeType, scope: dict[str, Any]) -> int:
    """Runs a program, and gives the exit status that it asks for."""
    try:
        exec(code, scope)
    except SystemExit as request:
        return request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        report(error)
    return 0


def finish(status: int, scope: dict[str, Any]) -> NoReturn:
    """Runs the parts of the interpreter's exit that a program may rely on."""
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()
    flush()
    # Files that the program opened on its standard output are flushed as they are dropped.
    scope.clear()
    os._exit(status)


def report_thread(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_value is not None and failure.exc_type is not SystemExit:
        report(failure.exc_value)
