"""Runs a Python solution for the judge; the protocol is in runner/src/instance/wire.rs.

Usage: driver.py HOME [TARGET], where TARGET is an expression for the function to call. Without a
target, the solution is a whole program.
"""

from __future__ import annotations

import faulthandler
import os
import signal
import sys
import threading
import types

from judge_pipes import FILE


def headroom() -> int:
    """How many more calls would fit under the recursion limit."""
    try:
        return headroom() + 1
    except RecursionError:
        return 0


def main(script_headroom: int) -> None:
    home, *target = sys.argv[1:]
    sys.argv = [FILE]
    faulthandler.register(signal.SIGQUIT)
    with open(FILE, encoding="utf-8") as file:
        text = file.read()
    module = types.ModuleType("submission" if target else "__main__")
    module.__file__ = FILE
    sys.modules[module.__name__] = module
    if target:
        import judge_function

        # Our own modules are compiled once for all starts, but the user's are not.
        sys.dont_write_bytecode = True
        judge_function.serve(text, vars(module), home, target[0])
    else:
        import judge_program

        sys.dont_write_bytecode = True
        judge_program.serve(text, vars(module), home, headroom, script_headroom)


if __name__ == "__main__":
    # The solution may take over the name `__main__`; this keeps our own module alive.
    sys.modules["judge_driver"] = sys.modules[__name__]
    if "JUDGE_STACK" in os.environ:
        threading.stack_size(int(os.environ["JUDGE_STACK"]))
        solver = threading.Thread(target=main, args=[headroom()])
        solver.start()
        solver.join()
    else:
        main(headroom())
