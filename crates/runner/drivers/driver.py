"""Runs a Python solution for the judge; the protocol is in src/instance/wire.rs.

Usage: driver.py HOME [TARGET], where TARGET is an expression for the function to call. Without a
target, the solution is a whole program.
"""

from __future__ import annotations

import ast
import atexit
import collections
import contextlib
import faulthandler
import gc
import importlib
import itertools
import json
import os
import re
import signal
import sys
import textwrap
import threading
import traceback
import types
from typing import Any, Callable, NoReturn

FILE = "submission.py"
RECURSION_LIMIT = 550_000
FRAMES_SHOWN = 12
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
# What the judge has installed, beyond the standard library.
LIBRARIES = ("sortedcontainers", "numpy")
PYTHON_2 = """
xrange, raw_input, unichr, long = range, input, chr, int
def cmp(a, b): return (a > b) - (a < b)
vars(string).update(lowercase=ascii_lowercase, uppercase=ascii_uppercase)
"""
OLD_NAMES = ("xrange", "raw_input", "unichr")
# Signs of code that provides for both versions.
PORTABLE = re.compile(r"\b(version_info|NameError|six\b|def xrange|(xrange|raw_input) *=)")
RENAMED = {"iteritems": "items", "iterkeys": "keys", "itervalues": "values", "maxint": "maxsize"}
PRINT_STATEMENT = re.compile(
    r"""(?m)((?:^|[:;]) *)print +(?![ (=])((?:"[^"\n]*"|'[^'\n]*'|[^#;\n])+)"""
)

cases = os.fdopen(os.open(os.environ["JUDGE_CASES"], os.O_RDONLY), encoding="utf-8")
replies = os.open(os.environ["JUDGE_REPLIES"], os.O_WRONLY)
# For each name that a failed import would have bound, why it failed.
missing: dict[str, BaseException] = {}


def reply(tag: str, text: str = "") -> None:
    text = (text if tag == "a" else text[:8000]).replace("\0", "\\0")
    os.write(replies, f"{tag}{text}\0".encode(errors="replace"))


def describe(error: BaseException) -> str:
    """Formats the end of a traceback, with the solution's own frames only."""
    last: collections.deque[types.TracebackType] = collections.deque(maxlen=FRAMES_SHOWN)
    entry = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == FILE:
            last.append(entry)
        entry = entry.tb_next
    lines = traceback.StackSummary.extract((at.tb_frame, at.tb_lineno) for at in last).format()
    heading = ["Traceback (most recent call last):\n"] if lines else []
    return "".join(heading + lines + traceback.format_exception_only(type(error), error))


def report_lack(error: BaseException) -> bool:
    """Says which module is missing, if the error comes of a failed import."""
    if isinstance(error, NameError):
        error = next((why for name, why in missing.items() if f"'{name}'" in str(error)), error)
    if isinstance(error, ModuleNotFoundError) and error.name in LIBRARIES:
        reply("l", f"{error.name} for {sys.executable}")
    elif isinstance(error, ImportError):
        reply("e", str(error))
    return isinstance(error, ImportError)


def report(error: BaseException) -> None:
    flush()
    if report_lack(error):
        return
    if isinstance(error, MemoryError):
        reply("m", describe(error))
    else:
        reply("c", f"{type(error).__name__}\n{describe(error)}")


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        with contextlib.suppress(Exception):
            if stream is not None:
                stream.flush()


def parse(text: str, scope: dict[str, Any]) -> ast.Module:
    """Parses Python 3, or the little of Python 2 that solutions use."""
    # A method may have been published without its class, but with its indentation.
    text = textwrap.dedent(text)
    try:
        tree = ast.parse(text, FILE)
        python_2 = is_python_2(tree) and not PORTABLE.search(text)
    except SyntaxError:
        tree = ast.parse(PRINT_STATEMENT.sub(r"\1print(\2)", text.expandtabs()), FILE)
        python_2 = True
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            node.attr = RENAMED.get(node.attr, node.attr)
    if python_2:
        reply("n", "taken for Python 2, and run on Python 3 with the older meanings")
        act_as_python_2(tree, scope)
    return tree


def is_python_2(tree: ast.Module) -> bool:
    """Whether the code uses names that only Python 2 has, and no annotations, which it lacks."""
    nodes = list(ast.walk(tree))
    old = any(isinstance(it, ast.Name) and it.id in OLD_NAMES for it in nodes)
    old |= any(isinstance(it, ast.Attribute) and it.attr in RENAMED for it in nodes)
    return old and not any(getattr(it, "annotation", None) for it in nodes)


class Divisor:
    """The right side of Python 2's `/`, which rounds down between integers."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, left: Any) -> Any:
        whole = isinstance(left, int) and isinstance(self.value, int)
        return left // self.value if whole else left / self.value


def act_as_python_2(tree: ast.Module, scope: dict[str, Any]) -> None:
    """Restores the meanings that Python 3 changed without a word."""

    def eager(lazy: Callable[..., Any]) -> Callable[..., list[Any]]:
        return lambda *arguments: list(lazy(*arguments))

    def divisor(value: ast.expr) -> ast.expr:
        call = ast.Call(ast.Name("judge_divisor", ast.Load()), [value], [])
        return ast.fix_missing_locations(ast.copy_location(call, value))

    scope.update({name: eager(scope[name]) for name in ("filter", "map", "range", "zip")})
    scope["judge_divisor"] = Divisor
    nodes = list(ast.walk(tree))
    if any(isinstance(it, ast.alias) and it.name == "division" for it in nodes):
        return
    for node in nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.right = divisor(node.right)
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            node.value = divisor(node.value)


def new_module(name: str, text: str) -> dict[str, Any]:
    """Makes the solution's module, holding what LeetCode's judge would have imported."""
    vars(itertools).update(izip=zip, imap=map, ifilter=filter, izip_longest=itertools.zip_longest)
    sys.modules[name] = types.ModuleType(name)
    scope = vars(sys.modules[name])
    exec("".join(f"from {module} import *\n" for module in PRELUDE.split()), scope)
    exec(f"import {', '.join(PRELUDE.split())}\n{PYTHON_2}", scope)
    scope["__file__"] = FILE
    if re.search(r"\bSorted(List|Dict|Set)\b", text):
        run_statement(
            ast.parse("from sortedcontainers import SortedList, SortedDict, SortedSet").body[0],
            scope,
        )
    return scope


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


def load(tree: ast.Module, scope: dict[str, Any], target: str) -> Callable[[], Callable[..., Any]]:
    """Runs the top level, whose own tests and prompts must not keep the function from us."""
    flags = compile(tree, FILE, "exec", dont_inherit=True).co_flags & FUTURE_ANNOTATIONS
    call = re.compile(rf"(attr|id)='{target.split('.')[-1]}'")
    failures = []
    for statement in tree.body:
        is_test = isinstance(statement, (ast.Assert, ast.Expr, ast.For, ast.While))
        if not (is_test and call.search(ast.dump(statement))):
            failures.append(run_statement(statement, scope, flags))
    failure = next((it for it in failures if it is not None), None)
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


def serve_function(resolve: Callable[[], Callable[..., Any]]) -> None:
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
    if isinstance(value, (list, tuple, collections.deque)):
        return f"[{','.join(map(to_json, value))}]"
    if hasattr(value, "tolist"):
        # It is from `array` or `numpy`.
        return to_json(value.tolist())
    raise TypeError


def serve_program(code: types.CodeType, scope: dict[str, Any]) -> None:
    """Gives each case a fork of this process, in which the program has not yet run."""
    gc.freeze()
    for _ in cases:
        if (pid := os.fork()) == 0:
            run_program(code, scope)
        _, status, usage = os.wait4(pid, 0)
        reply("x", f"{status} {usage.ru_maxrss}")


def run_program(code: types.CodeType, scope: dict[str, Any]) -> NoReturn:
    """Runs the program and the parts of the interpreter's exit that it may rely on."""
    status = 0
    try:
        exec(code, scope)
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        report(error)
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
    functions = (it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef))
    return any(re.search(rf"\b(any|all)\(.*\b{it.name}\(", ast.unparse(it)) for it in functions)


def main() -> None:
    home, *target = sys.argv[1:]
    sys.argv = [FILE]
    sys.setrecursionlimit(RECURSION_LIMIT)
    if (3, 12) <= sys.version_info < (3, 14):
        allow_recursion_through_c()
        threading.setprofile(allow_recursion_through_c)
    faulthandler.register(signal.SIGQUIT)
    # At the default rate, collections take most of the time of a deep recursion, and could turn
    # its verdict into a timeout.
    gc.set_threshold(25_000)
    with open(FILE, encoding="utf-8") as file:
        text = file.read()
    scope = new_module("submission" if target else "__main__", text)
    sys.path.append(home)
    try:
        tree = parse(text, scope)
        code = compile(tree, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        reply("e", describe(error))
        return
    if sys.version_info[:2] in ((3, 11), (3, 12)) and recurses_through_any(tree):
        reply("n", SLOW_RECURSION.format(*sys.version_info))
    if target:
        stdout = os.dup(1)
        resolve = load(tree, scope, target[0])
        flush()
        # The top level may have closed or replaced standard output.
        sys.stdout = os.fdopen(stdout, "w", errors="replace")
        reply("r")
        serve_function(resolve)
    else:
        threading.excepthook = report_thread
        reply("r")
        serve_program(code, scope)


if __name__ == "__main__":
    # The solution may take over the name `__main__`; this keeps our own module alive.
    sys.modules["judge_driver"] = sys.modules[__name__]
    if "JUDGE_STACK" in os.environ:
        threading.stack_size(int(os.environ["JUDGE_STACK"]))
        solver = threading.Thread(target=main)
        solver.start()
        solver.join()
    else:
        main()
