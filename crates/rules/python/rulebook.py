"""Loads a rules file, and holds what it defines and returns to the contract."""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Callable, Iterator
from numbers import Real
from types import ModuleType
from typing import Any

from negamax import Move

# The longest that `shortest` may be.
MOST_ITEMS = 10**6

DEFAULTS: dict[str, Callable[..., Any]] = {
    "stuck": lambda state, player, /: -1,
    "answer": lambda score, /, **_: score > 0,
    "stdout": str,
}
FUNCTIONS = ("start", "moves", "stuck", "answer", "valid", "solve", "stdin", "stdout")


class Wrong(Exception):
    """A breach of the contract, with its line if the traceback cannot tell."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Domain(dict[str, Any]):
    """What `integer`, `string` and `array` return."""


def require(holds: object, message: str) -> None:
    if not holds:
        raise Wrong(message)


def integer(low: int, high: int) -> Domain:
    require(type(low) is type(high) is int, f"bounds must be integers, not {low!r} and {high!r}")
    require(low <= high, f"the bounds {low} and {high} are the wrong way round")
    require(low >= -(2**63) and high < 2**63, "bounds must fit 64 bits")
    return Domain(low=low, high=high)


def string(alphabet: str, shortest: int, longest: int) -> Domain:
    require(isinstance(alphabet, str) and alphabet, "an alphabet must be a string with letters")
    letters = list(dict.fromkeys(alphabet))
    return Domain(array(integer(0, len(letters) - 1), shortest, longest), alphabet=letters)


def array(
    item: Domain, shortest: int, longest: int, sorted: bool = False, distinct: bool = False
) -> Domain:
    is_item = isinstance(item, Domain) and ("low" in item or "alphabet" in item)
    require(is_item, "an array's item must be integer(...) or string(...)")
    integer(shortest, longest)
    require(0 <= shortest <= MOST_ITEMS, f"the shortest length must be from 0 to {MOST_ITEMS:,}")
    if distinct and "low" in item:
        require(shortest <= item["high"] - item["low"] + 1, "there are too few distinct items")
    return Domain(
        item=item, shortest=shortest, longest=longest, sorted=bool(sorted), distinct=bool(distinct)
    )


def show(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:29]}..{text[-29:]}"


class Rulebook:
    def __init__(self, path: str) -> None:
        self.path = path
        self.functions = dict(DEFAULTS)
        self.parameters: list[str] = []
        # The function that was entered last, for errors that arise just outside it.
        self.current = ""

    def load(self, source: str) -> dict[str, Any]:
        """Runs the file, and describes it."""
        module = sys.modules["__rules__"] = ModuleType("__rules__")
        names = vars(module)
        names.update(__file__=self.path, move=Move, integer=integer, string=string, array=array)
        sys.path.insert(0, os.path.dirname(self.path))
        exec(compile(source, self.path, "exec", dont_inherit=True), names)
        for name in ("FUNCTION", "INPUT", "start", "moves"):
            require(name in names, f"it does not define `{name}`")
        function, domains = names["FUNCTION"], names["INPUT"]
        is_name = isinstance(function, str) and function.isidentifier()
        require(is_name, f"`FUNCTION` must be a function's name, not {show(function)}")
        require(isinstance(domains, dict) and domains, "`INPUT` must be a dict of parameters")
        for name, domain in domains.items():
            require(str(name).isidentifier(), f"{show(name)} in `INPUT` is no parameter's name")
            message = f"`{name}` in `INPUT` must be integer(...), string(...) or array(...)"
            require(isinstance(domain, Domain), message)
        for name in filter(names.__contains__, FUNCTIONS):
            require(callable(names[name]), f"`{name}` must be a function")
            self.functions[name] = names[name]
        self.parameters = list(domains)
        return {
            "function": function,
            "names": self.parameters,
            "domains": list(domains.values()),
            "lines": {name: self.line_of(name) for name in FUNCTIONS if name in names},
        }

    def call(self, name: str, values: list[Any], *first: object) -> Any:
        """Calls a function with an input, which it is free to change."""
        self.current = name
        named = {k: v[:] if type(v) is list else v for k, v in zip(self.parameters, values)}
        return self.functions[name](*first, **named)

    def start(self, values: list[Any]) -> Any:
        state = self.call("start", values)
        self.check_hashable(state, self.line_of("start"))
        self.current = "moves"
        return state

    def stuck(self, state: Any, player: int) -> Any:
        self.current = "stuck"
        score = self.functions["stuck"](state, player)
        if type(score) is not int and not isinstance(score, Real):
            raise Wrong(f"`stuck` must return a number, not {show(score)}")
        self.current = "moves"
        return score

    def checked_moves(self, state: Any, player: int) -> Iterator[Move]:
        """`moves`, too slow for a search but able to name the line of a bad one."""
        moves = self.functions["moves"](state, player)
        require(moves is not None, "`moves` must yield the moves, but it returned None")
        for move in moves:
            move = move if type(move) is Move else Move(move)
            line = getattr(getattr(moves, "gi_frame", None), "f_lineno", None)
            self.check_hashable(move.state, line)
            if not isinstance(move.points, Real):
                raise Wrong(f"a move's points must be a number, not {show(move.points)}", line)
            yield move

    def check_hashable(self, state: object, line: int | None) -> None:
        try:
            hash(state)
        except TypeError:
            advice = "use tuples for lists and frozensets for sets"
            raise Wrong(f"the state {show(state)} cannot be hashed; {advice}", line) from None

    def line_of(self, name: str) -> int | None:
        function = self.functions.get(name)
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self.path else None

    def blame(self, error: BaseException) -> dict[str, Any]:
        """What went wrong, and the line of the file that is nearest to it."""
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.path]
        line = lines[-1] if lines else self.line_of(self.current)
        kind = type(error).__name__
        message = f"{kind}: {error}" if str(error) else kind
        if isinstance(error, SyntaxError) and error.filename == self.path:
            line, message = error.lineno, f"{kind}: {error.msg}"
        elif isinstance(error, Wrong):
            line, message = error.line or line, str(error)
        return {"line": line, "kind": kind, "message": message[:500]}
