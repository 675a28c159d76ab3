"""Loads a rules file, and holds what it defines and returns to the contract."""

from __future__ import annotations

import dis
import os
import sys
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from numbers import Real
from types import CodeType, FunctionType, ModuleType
from typing import Any

from faults import Wrong, require, show
from graph import finite
from search import Move, Moves, Stuck
from sums import each_part, moves_of_the_sum, parts, whole
from vocabulary import Example, Interactive, Tests, Vocabulary, encode

DEFAULTS: dict[str, Callable[..., Any]] = {
    "stuck": lambda state, player, /: -1,
    "answer": lambda score, /, **_: score > 0,
}
FUNCTIONS = ("start", "moves", "stuck", "answer", "valid", "solve", "stdin", "stdout", "accept")


class Rulebook:
    def __init__(self, path: str) -> None:
        self.path = path
        self.functions = dict(DEFAULTS)
        self.parameters: list[str] = []
        # The inputs that `moves` and `stuck` ask for.
        self.passed: dict[str, list[str]] = {}
        # The functions that the file defines, each with the line that it starts on.
        self.lines: dict[str, int | None] = {}
        self.endless: float | None = None
        self.has_parts = False
        self.play: Interactive | None = None
        # The function that was entered last, for errors that arise just outside it.
        self.current = ""

    def load(self, source: str, vocabulary: Vocabulary, more: dict[str, Any]) -> dict[str, Any]:
        """Runs the file, and describes it."""
        module = sys.modules["__rules__"] = ModuleType("__rules__")
        names = vars(module)
        names.update(vocabulary.names, **more, __file__=self.path, move=Move, parts=parts)
        sys.path.insert(0, os.path.dirname(self.path))
        code = compile(source, self.path, "exec", dont_inherit=True)
        exec(code, names)
        require("INPUT" in names, "it does not define `INPUT`")
        types = names["INPUT"]
        require(isinstance(types, dict) and types, "`INPUT` must be a dict of parameters")
        for name in types:
            require(str(name).isidentifier(), f"{show(name)} in `INPUT` is no parameter's name")
        self.parameters = list(types)
        self.take_functions(names)
        for name in ("target", "generate"):
            # One that the file calls itself is a helper that happens to have the name.
            if callable(names.get(name)) and not reads(code, name):
                self.functions[name] = names[name]
        self.lines = {name: self.line_of(name) for name in self.functions if name in names}
        self.endless = self.setting(names, "ENDLESS", Real, "a number")
        self.has_parts = "moves" in names and names["parts"] is parts and reads(code, "parts")
        require(
            not self.has_parts or self.endless is None,
            "with `parts`, play has to end; for `ENDLESS`, keep all the parts in one state",
        )
        self.play = self.setting(names, "PLAY", Interactive, "interactive(...)")
        require(not self.play or "moves" in names, "`PLAY` needs `start` and `moves`")
        tests = self.setting(names, "TESTS", Tests, "tests(...)")
        return {
            "names": function_names(names.get("FUNCTION", ())),
            "input": {
                "sizes": vocabulary.sizes,
                "parameters": [{"name": name, "type": encode(types[name])} for name in types],
            },
            "lines": self.lines,
            "tests": tests and tests.described,
            "ignores_case": bool(self.setting(names, "IGNORE_CASE", int, "True or False")),
            "endless": None if self.endless is None else finite(self.endless),
            "plays": self.play is not None,
            "has_parts": self.has_parts,
            "examples": self.examples(names),
        }

    @cached_property
    def is_impartial(self) -> bool:
        """Whether the rules never look at who is to move."""
        return all(ignores_player(self.functions[name]) for name in ("moves", "stuck"))

    def take_functions(self, names: dict[str, Any]) -> None:
        if "start" in names or "moves" in names:
            for name in ("start", "moves"):
                require(name in names, f"it does not define `{name}`")
        for name in filter(names.__contains__, FUNCTIONS):
            if name == "accept" and not self.is_a_checker(names[name]):
                raise Wrong(f"`accept` must be a function of (words, expected, {self.takes()})")
            require(callable(names[name]), f"`{name}` must be a function")
            self.functions[name] = names[name]
        for name in filter(self.functions.__contains__, ("moves", "stuck")):
            self.passed[name] = required_parameters(self.functions[name])[2:]
            for asked in self.passed[name]:
                if asked not in self.parameters:
                    message = f"`{name}` asks for `{asked}`, which is none of ({self.takes()})"
                    raise Wrong(message, self.line_of(name))

    def is_a_checker(self, function: object) -> bool:
        code = code_of(function)
        if code is None:
            return callable(function)
        takes_any_keyword = bool(code.co_flags & 0x08)
        named = code.co_varnames[2 : code.co_argcount + code.co_kwonlyargcount]
        return code.co_argcount >= 2 and (takes_any_keyword or set(self.parameters) <= set(named))

    def setting(self, names: dict[str, Any], name: str, wanted: type, in_words: str) -> Any:
        if name in names and not isinstance(names[name], wanted):
            raise Wrong(f"`{name}` must be {in_words}, not {show(names[name])}")
        return names.get(name)

    def examples(self, names: dict[str, Any]) -> list[dict[str, Any]]:
        examples = names.get("EXAMPLES", [])
        if not isinstance(examples, (list, tuple)) or set(map(type, examples)) - {Example}:
            raise Wrong(f"`EXAMPLES` must be a list of example(...), not {show(examples)}")
        for example in examples:
            if len(example.values) != len(self.parameters):
                raise Wrong(f"an example needs a value for each of ({self.takes()})", example.line)
        return [
            {
                "values": plain(example.values, "an example must hold", example.line),
                "answer": plain(example.answer, "an example's answer must be", example.line),
                "line": example.line,
            }
            for example in examples
        ]

    def takes(self) -> str:
        return ", ".join(self.parameters)

    def call(self, name: str, values: list[Any], *first: object) -> Any:
        """Calls a function with an input, which it is free to change."""
        self.current = name
        return self.functions[name](*first, **dict(zip(self.parameters, map(copy, values))))

    def start(self, values: list[Any]) -> Any:
        state = self.call("start", values)
        check_hashable(state, self.lines.get("start"))
        self.current = "moves"
        return self.as_state(state)

    def as_state(self, state: Any) -> Any:
        return whole(each_part(state)) if self.has_parts else state

    def passed_values(self, values: list[Any]) -> list[Any]:
        """Those of an input's values that play depends on, besides the state."""
        asked = self.passed["moves"] + self.passed["stuck"]
        return [values[self.parameters.index(name)] for name in asked]

    def bind(self, name: str, values: list[Any]) -> Callable[[Any, int], Any]:
        """`moves` or `stuck`, with the inputs that it asks for."""
        asked = {asked: copy(values[self.parameters.index(asked)]) for asked in self.passed[name]}
        return partial(self.functions[name], **asked) if asked else self.functions[name]

    def moves(self, values: list[Any]) -> Moves:
        moves = self.bind("moves", values)
        return moves_of_the_sum(moves) if self.has_parts else moves

    def moves_of_a_part(self, values: list[Any]) -> Moves:
        """Where the rules might break what a sum needs, each part is held to it."""
        moves = self.bind("moves", values)
        stuck = self.bind("stuck", values)
        if self.is_impartial and "stuck" not in self.lines:
            return moves

        def impartial_moves(part: Any, _: int) -> list[Move]:
            first, second = (list(checked(moves)(part, player)) for player in (0, 1))
            advice = "otherwise keep all the parts in one state"
            if {move.state for move in first} != {move.state for move in second}:
                what = f"both players must have the same moves, and in {show(part)} they do not"
                raise Wrong(f"with `parts`, {what}; {advice}", self.line_of("moves"))
            if not first and (stuck(part, 0), stuck(part, 1)) != (-1, -1):
                what = "a player with no move loses, so `stuck` must be -1"
                raise Wrong(f"with `parts`, {what}; {advice}", self.line_of("stuck"))
            return first

        return impartial_moves

    def stuck(self, values: list[Any]) -> Stuck:
        if self.has_parts:
            return DEFAULTS["stuck"]
        unchecked = self.bind("stuck", values)

        def stuck(state: Any, player: int) -> Any:
            score = unchecked(state, player)
            if type(score) is not int and not isinstance(score, Real):
                message = f"`stuck` must return a number, not {show(score)}"
                raise Wrong(message, self.line_of("stuck"))
            return score

        return stuck

    def line_of(self, name: str) -> int | None:
        code = code_of(self.functions.get(name))
        return code.co_firstlineno if code and code.co_filename == self.path else None

    def blame(self, error: BaseException) -> dict[str, Any]:
        """What went wrong, and the line of the file that is nearest to it."""
        line = self.line_of(self.current)
        traceback = error.__traceback__
        while traceback:
            if traceback.tb_frame.f_code.co_filename == self.path:
                line = traceback.tb_lineno
            traceback = traceback.tb_next
        kind = type(error).__name__
        message = f"{kind}: {error}" if str(error) else kind
        if isinstance(error, SyntaxError) and error.filename == self.path:
            line = error.lineno
            message = f"{kind}: {error.msg}"
        elif isinstance(error, Wrong):
            line = error.line or line
        if type(error).__module__ in ("faults", "watch"):
            message = str(error)
        stop = kind if type(error).__module__ == "watch" else None
        if isinstance(error, MemoryError):
            stop = "OutOfMemory"
        return {"line": line, "stop": stop, "kind": kind, "message": message[:500]}


def function_names(function: object) -> list[str]:
    names = list(function) if isinstance(function, (tuple, list)) else [function]
    for name in names:
        is_name = isinstance(name, str) and name.isidentifier()
        require(is_name, f"`FUNCTION` must be a function's name, not {show(name)}")
    return [str(name) for name in names]


def code_of(function: object) -> CodeType | None:
    code: CodeType | None = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return code


def reads(code: CodeType, name: str) -> bool:
    """Whether some code, or a function in it, looks up a global name."""
    steps = dis.get_instructions(code)
    if any(step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval == name for step in steps):
        return True
    return any(reads(inner, name) for inner in code.co_consts if isinstance(inner, CodeType))


def ignores_player(function: object) -> bool:
    """Whether it is a plain function whose code never names its second parameter."""
    if not isinstance(function, FunctionType) or function.__code__.co_argcount < 2:
        return False
    code = function.__code__
    operands = (step.argval for step in dis.get_instructions(code))
    names = [name for each in operands for name in (each if type(each) is tuple else [each])]
    return not {code.co_varnames[1], "locals", "vars", "eval", "exec"} & set(map(str, names))


def required_parameters(function: Any) -> list[str]:
    """Those that have no default."""
    code = code_of(function)
    if code is None or hasattr(function, "__self__"):
        return []
    function = getattr(function, "__wrapped__", function)
    positional = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
    by_keyword = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
    defaults = function.__kwdefaults__ or {}
    optional = ["", ""][len(positional) :]
    return [*positional, *optional, *(name for name in by_keyword if name not in defaults)]


def checked(moves: Moves) -> Callable[[Any, int], Iterator[Move]]:
    """The same moves, too slowly for a search but with the line of a bad one."""

    def checked_moves(state: Any, player: int) -> Iterator[Move]:
        unchecked = moves(state, player)
        require(unchecked is not None, "`moves` must yield the moves, but it returned None")
        for made in unchecked:
            move = made if type(made) is Move else Move(made)
            line = getattr(getattr(unchecked, "gi_frame", None), "f_lineno", None)
            check_hashable(move.state, line)
            if type(move.points) is not int and not isinstance(move.points, Real):
                raise Wrong(f"a move's points must be a number, not {show(move.points)}", line)
            yield move

    return checked_moves


def check_hashable(state: object, line: int | None) -> None:
    try:
        hash(state)
    except TypeError:
        advice = "use tuples for lists and frozensets for sets"
        raise Wrong(f"the state {show(state)} cannot be hashed; {advice}", line) from None


def copy(value: Any) -> Any:
    if type(value) is not list:
        return value
    return list(map(copy, value)) if list in map(type, value) else value[:]


def plain(value: Any, demand: str, line: int | None = None) -> Any:
    """The value as JSON holds it. `demand` begins the message if it cannot."""
    if isinstance(value, (bool, str)) or (isinstance(value, int) and -(2**63) <= value < 2**63):
        return value
    if isinstance(value, (list, tuple)):
        return [plain(item, demand, line) for item in value]
    wanted = "a bool, a 64-bit integer, a string or a list of those"
    raise Wrong(f"{demand} {wanted}, not {show(value)}", line)
