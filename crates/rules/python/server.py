"""Answers questions about a rules file.

A request is one line, `[verb, [question, ...]]`. Each question gets one line in reply,
`{"Ok": ...}` or `{"Err": ...}`. Both have pipes of their own, so the file may print what it likes.
"""

from __future__ import annotations

import gc
import json
import os
import random
import re
import sys
import time
from collections.abc import Callable
from math import inf
from numbers import Real
from traceback import walk_tb
from typing import Any

from checker import Words, objection
from faults import Wrong, require, show
from game import Game, Table, cost_of_a_move, repetition
from graph import finite, game_graph
from match import Match
from rows import admitted_rows
from rulebook import Rulebook, plain
from search import OverBudget, Repeated
from vocabulary import Vocabulary
from watch import HANG, OutOfMemory, TimeUp, Watch, resident_memory

# An input whose integers and letters add up to no more than TINY has no game of ENDLESS moves.
TINY = 12
ENDLESS = 5000
# A search that has made so many moves can fill the memory with no fault in the rules.
MANY_MOVES = 2000
# So many lines of a `solve` take about as long as one move.
LINES_A_MOVE = 8
# To play a whole sum is dear, so the hunt gives that only so many moves.
WHOLE_SUM = 200
# The calls that may be open at once: in a search, and in any other function of the rules.
SEARCH_DEPTH = 60_000
DEPTH = 10**6


class Server:
    def __init__(self, path: str) -> None:
        self.book = Rulebook(path)
        self.table = Table(self.book)
        self.watch = Watch()
        self.description: dict[str, Any] | None = None
        self.is_warm = False
        self.match: Match | None = None
        # The moves that all searches so far have cost.
        self.work = 0

    def describe(self, _: None) -> dict[str, Any]:
        if self.description is None:
            source = read("source.txt")
            vocabulary = Vocabulary(read("kinds.txt").split())
            more = {"score_of": self.table.score_of, "best_moves": self.table.best_moves}
            self.description = self.book.load(source, vocabulary, more)
            self.table.leaks.may_share = not re.search(r"^\s+global\s", source, re.MULTILINE)
            self.watch.baseline = resident_memory()
            # Memos hold millions of objects, and looking through them would take long.
            gc.set_threshold(100_000, 10, 10**9)
        return self.description

    def look_for_leaks(self, values: list[Any]) -> None:
        self.table.leaks.check(self.book.start(values), values, is_thorough=True)

    def within(self, values: list[Any], terms: dict[str, Any], ask: Callable[[Game], Any]) -> Any:
        """What `ask` makes of an input's game, or `None` if the terms do not allow for that."""
        self.watch.patience = self.watch.busy + terms["seconds"]
        if terms["may_be_too_large"] and terms["moves"]:
            self.watch.deadline = 2 * self.watch.patience
        game = self.table.begin(values, terms["method"], terms["memo"], "careful" in terms)
        self.watch.search = game.search
        game.allow(terms["moves"])
        sys.setrecursionlimit(SEARCH_DEPTH)
        try:
            return ask(game)
        except RecursionError as error:
            self.blame_recursion(error, terms)
            if terms["method"] != "cutoffs":
                return None
            # The plain search keeps its own stack, so no game is too deep for it.
            left = terms["moves"] - game.moves_made()
            return self.within(values, {**terms, "method": "deep", "moves": left}, ask)
        except OverBudget:
            if game.search.depth > ENDLESS and bulk(values) <= TINY:
                raise Wrong(f"play seems never to end: it passed {ENDLESS:,} moves") from None
            return None
        except OutOfMemory:
            if game.moves_made() < MANY_MOVES:
                raise
            raise TimeUp("its states fill the memory") from None
        except Repeated as repeated:
            raise repetition(repeated, self.book.line_of("moves")) from None
        except TypeError:
            # A bad move raises this in the search, where its line is no longer known.
            if "careful" not in terms:
                self.within(values, {**terms, "careful": True}, ask)
            raise
        finally:
            sys.setrecursionlimit(DEPTH)
            self.work += int(game.moves_made() * game.cost_of_a_move + game.cost_of_a_move)

    def blame_recursion(self, error: RecursionError, terms: dict[str, Any]) -> None:
        """On an input that is not large, the rules have no reason to fill the stack themselves."""
        calls = [frame.f_code for frame, _ in walk_tb(error.__traceback__)]
        own = [code for code in calls if code.co_filename == self.book.path]
        if 2 * len(own) > len(calls) and not terms["may_be_too_large"]:
            raise Wrong(
                f"`{own[-1].co_name}` calls itself without end. `moves` only has to yield the "
                "states after one move, and the judge plays on from there",
                own[-1].co_firstlineno,
            ) from None

    def judge(self, question: list[Any]) -> tuple[Any, int, float]:
        """The answer or `None`, the moves that it cost, and the processor time."""
        values, terms = question
        self.watch.make_room(self.work)
        start = time.process_time()
        answer = self.within(values, terms, Game.answer)
        game = self.table.game
        cost = int(game.moves_made() * game.cost_of_a_move) if game else 0
        return answer, cost, time.process_time() - start

    def play(self, question: list[Any]) -> Any:
        values, terms = question
        self.watch.make_room()
        return self.within(values, terms, Game.play)

    def begin_match(self, question: list[Any]) -> dict[str, Any]:
        values, terms, plan = question
        self.watch.make_room()
        game = self.table.begin(values, terms["method"], terms["memo"])
        game.allow(terms["moves"])
        self.watch.search = game.search
        assert self.book.play is not None
        self.match = Match(game, self.book.play, plan)
        return self.match.hear(None)

    def hear(self, line: str) -> dict[str, Any]:
        assert self.match is not None
        self.watch.search = self.match.game.search
        return self.match.hear(line)

    def accept(self, question: list[Any]) -> tuple[object, float]:
        """What `accept` makes of an output, and the processor time."""
        self.watch.make_room()
        start = time.process_time()
        return self.ruling(*question), time.process_time() - start

    def ruling(self, tests: list[Any], output: str, terms: dict[str, Any], ends: bool) -> object:
        """Unless the output `ends` with these tests, more may follow."""
        words = Words(output)
        for index, (values, expected, spellings) in enumerate(tests):
            self.watch.idle = 0
            words.spellings = {word.lower(): word for word in spellings.split()}

            def ask(_: object, values: list[Any] = values, expected: Any = expected) -> list[Any]:
                return [objection(self.book, words, expected, values)]

            asked = self.within(values, terms, ask) if "moves" in self.book.functions else ask(None)
            if asked is None:
                return "Undecided"
            if asked[0]:
                return {"Refused": [index, asked[0]]}
        if ends and next(words, None) is not None:
            return {"Refused": [len(tests) - 1, "words are left over at the end"]}
        return "Accepted"

    def valid(self, values: list[Any]) -> bool:
        return bool(self.book.call("valid", values))

    def admitted_rows(self, question: list[Any]) -> list[bool]:
        return admitted_rows(self.book, *question)

    def generate(self, seed: int) -> list[Any]:
        self.book.current = "generate"
        made = self.book.functions["generate"](random.Random(seed))
        require(
            isinstance(made, dict) and set(made) == set(self.book.parameters),
            f"`generate` must return a dict of ({self.book.takes()}), not {show(made)}",
        )
        return [plain(made[name], "`generate` must make") for name in self.book.parameters]

    def study(self, question: list[Any]) -> dict[str, Any] | None:
        """All that the hunt measures an input by, within so many moves, unless it is not valid."""
        values, most = question
        functions = self.book.functions
        if "valid" in functions and not self.valid(values):
            return None
        found: dict[str, Any] = {"targets": self.targets(values) if "target" in functions else {}}
        if "moves" not in functions or not most:
            return found
        self.watch.make_room()
        if self.book.has_parts:
            terms = {"method": "grundy", "moves": most, "memo": None, "may_be_too_large": True}
            found["sum"] = self.within(values, {**terms, "seconds": HANG}, Game.extent_of_sum)
            most = min(most, WHOLE_SUM)
        start = self.book.start(values)
        most = int(most / cost_of_a_move(start, self.book.passed_values(values)))
        found["graph"] = game_graph(self.book.moves(values), self.book.stuck(values), start, most)
        return found

    def targets(self, values: list[Any]) -> dict[str, float]:
        made = self.book.call("target", values)
        named = made if isinstance(made, dict) else {"target": made}
        require(
            all(isinstance(number, Real) for number in named.values()),
            f"`target` must return a number, or a dict of names and numbers, not {show(made)}",
        )
        return {str(name): finite(number) for name, number in named.items()}

    def solve(self, question: list[Any]) -> tuple[Any, float]:
        """The answer, and the processor time that it took."""
        values, seconds = question
        self.watch.make_room()
        self.watch.hang = inf
        self.watch.deadline = seconds
        start = time.process_time()
        answer = plain(self.book.call("solve", values), "`solve` must return")
        return answer, time.process_time() - start

    def count_solve(self, question: list[Any]) -> tuple[int | None, float]:
        """What `solve` costs in moves, by the lines it runs. Unlike time, that never varies."""
        least, values, most, seconds = question
        if not self.is_warm:
            # A table that it builds once is no part of any input's cost.
            self.book.call("solve", least)
            self.is_warm = True
        lines = 0

        def count(*_: object) -> Any:
            nonlocal lines
            lines += 1
            if lines > most * LINES_A_MOVE:
                raise OverBudget
            return count

        self.watch.deadline = self.watch.busy + seconds
        start = time.process_time()
        sys.settrace(count)
        try:
            self.book.call("solve", values)
        except OverBudget:
            return None, time.process_time() - start
        finally:
            sys.settrace(None)
        return lines // LINES_A_MOVE, time.process_time() - start

    def stdin(self, values: list[Any]) -> str:
        return text(self.book.call("stdin", values), "stdin")

    def stdout(self, answer: object) -> str:
        self.book.current = "stdout"
        return text(self.book.functions["stdout"](answer), "stdout")

    def serve(self) -> None:
        encode = json.JSONEncoder(
            ensure_ascii=False, check_circular=False, separators=(",", ":")
        ).encode
        inward = os.environ["JUDGE_CASES"]
        outward = os.environ["JUDGE_REPLIES"]
        with open(inward, "rb") as requests, open(outward, "wb") as replies:
            for request in requests:
                verb, questions = json.loads(request)
                handle = getattr(self, verb)
                for question in questions:
                    try:
                        if self.description is None:
                            self.watch.begin()
                            self.describe(None)
                        self.watch.begin()
                        reply = {"Ok": handle(question)}
                        self.watch.begin(inf)
                    except BaseException as error:
                        self.watch.stop()
                        reply = {"Err": self.book.blame(error)}
                    replies.write(encode(reply).encode(errors="replace") + b"\n")
                    replies.flush()
        self.watch.stop()


def read(name: str) -> str:
    with open(os.path.join(os.path.dirname(os.path.abspath(__file__)), name), "rb") as file:
        return file.read().decode()


def bulk(value: Any) -> int:
    if isinstance(value, list):
        return sum(max(bulk(item), 1) for item in value)
    return len(value) if isinstance(value, str) else int(abs(value))


def text(value: object, name: str) -> str:
    if isinstance(value, str):
        return value
    raise Wrong(f"`{name}` must return a string, not {show(value)}")


if __name__ == "__main__":
    sys.setrecursionlimit(DEPTH)
    # The rules may import modules of their own that are named like ours.
    for name, module in list(sys.modules.items()):
        if name != "__main__" and (getattr(module, "__file__", "") or "").startswith(sys.path[0]):
            sys.modules[f"__judge_{name}__"] = sys.modules.pop(name)
    # Our own modules are compiled once for all starts, but nothing is written beside the user's.
    sys.dont_write_bytecode = True
    Server(sys.argv[1]).serve()
