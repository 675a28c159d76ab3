"""The names with which a rules file states its input.

A type only records how it was called. What the call means, and whether it makes sense, is decided
by the `inputs` crate, so a new kind of value needs nothing here.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from math import isfinite
from typing import Any

from faults import Wrong, require, show

LIMIT = "a bound is a number, a size, or a size times and plus a whole number"


class Bound:
    """`times * size + plus`."""

    def __init__(self, size: int, times: int = 1, plus: int = 0) -> None:
        self.size = size
        self.times = times
        self.plus = plus

    def __add__(self, number: object) -> Bound:
        return Bound(self.size, self.times, self.plus + whole(number))

    def __sub__(self, number: object) -> Bound:
        return self + -whole(number)

    def __mul__(self, number: object) -> Bound:
        return Bound(self.size, self.times * whole(number), self.plus * whole(number))

    def refuse(self, *_: object) -> Bound:
        raise Wrong(f"{LIMIT}; state anything else in `valid`")

    __radd__ = __add__
    __rmul__ = __mul__
    __rsub__ = __neg__ = __floordiv__ = __rfloordiv__ = __truediv__ = __pow__ = __rpow__ = refuse
    __lt__ = __gt__ = __le__ = __ge__ = refuse

    def __repr__(self) -> str:
        return "a size"


class Kind:
    """The call that made a type."""

    def __init__(self, call: dict[str, Any]) -> None:
        self.call = call


class Tests:
    def __init__(self, most: int, total: dict[Bound, int] | None = None, counted: bool = True):
        require(type(most) is int and 0 < most < 2**63, f"{show(most)} is no number of tests")
        total = {} if total is None else total
        advice = "`total` takes a size and the limit of its sum, as in total={n: 200_000}"
        require(isinstance(total, dict), advice)
        for size, limit in total.items():
            require(type(size) is Bound and (size.times, size.plus) == (1, 0), advice)
            require(type(limit) is int and 0 <= limit < 2**63, advice)
        totals = [(size.size, limit) for size, limit in total.items()]
        self.described = {"most": most, "totals": totals, "counted": bool(counted)}


class Interactive:
    def __init__(self, player: int | tuple[str, str], end: object = None) -> None:
        is_side = type(player) is int and player in (0, 1)
        is_pair = (
            isinstance(player, (tuple, list)) and len(set(map(str, player))) == len(player) == 2
        )
        require(is_side or is_pair, f"`player` must be 0, 1 or a pair of words, not {show(player)}")
        self.player = player
        self.end = None if end is None else words(end)


def words(label: object) -> str:
    """A line of a conversation."""
    if isinstance(label, (tuple, list)):
        return " ".join(map(words, label))
    return " ".join(str(label).split())


class Example:
    def __init__(self, *values: object, answer: object) -> None:
        self.values = values
        self.answer = answer
        self.line = caller_line()


class Vocabulary:
    def __init__(self, kinds: list[str]) -> None:
        self.sizes: list[dict[str, Any]] = []
        self.names: dict[str, Any] = {kind: constructor(kind) for kind in kinds}
        self.names.update(size=self.size, tests=Tests, example=Example, interactive=Interactive)

    def size(self, low: object, high: object) -> Bound:
        self.sizes.append({"low": encode(low), "high": encode(high), "line": caller_line()})
        return Bound(len(self.sizes) - 1)


def constructor(kind: str) -> Callable[..., Kind]:
    def construct(*args: object, **kwargs: object) -> Kind:
        return Kind(
            {
                "kind": kind,
                "args": [encode(argument) for argument in args],
                "kwargs": {name: encode(argument) for name, argument in kwargs.items()},
                "line": caller_line(),
            }
        )

    return construct


def encode(argument: object) -> object:
    """An argument of a type, as JSON can hold it."""
    if isinstance(argument, Kind):
        return argument.call
    if isinstance(argument, Bound):
        return {"size": argument.size, "times": argument.times, "plus": argument.plus}
    is_plain = (
        argument is None
        or isinstance(argument, str)
        or (isinstance(argument, int) and -(2**63) <= argument < 2**63)
        or (isinstance(argument, float) and isfinite(argument))
    )
    return argument if is_plain else {"other": show(argument)}


def whole(number: object) -> int:
    if type(number) is not int:
        raise Wrong(f"{LIMIT}; state anything else in `valid`")
    return number


def caller_line() -> int:
    return sys._getframe(2).f_lineno
