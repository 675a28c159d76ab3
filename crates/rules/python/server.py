"""Answers questions about a rules file.

A request is one line, `[verb, [question, ...]]`. Each question gets one line in reply,
`{"Ok": ...}` or `{"Err": ...}`. Both have pipes of their own, so the file may print what it likes.
"""

from __future__ import annotations

import gc
import json
import os
import signal
import sys
import time
from typing import Any

from negamax import Oracle, OverBudget, Repeated
from rulebook import Rulebook, Wrong, show

# Seconds of processor time: between two looks at the rules, and without a move before they hang.
TICK = 0.5
HANG = 4
# A search whose moves are this much slower than usual is given up as if they had run out.
SECONDS_A_MOVE = 1e-5
LEAST_SECONDS, MOST_SECONDS = 1, 8
# An input whose integers and letters add up to no more than TINY has no game of ENDLESS moves.
TINY, ENDLESS = 12, 5000


class Server:
    def __init__(self, path: str) -> None:
        self.book = Rulebook(path)
        self.description: dict[str, Any] | None = None
        self.shared: Oracle | None = None
        self.searching: Oracle | None = None
        self.patience = self.busy = self.idle = 0.0
        self.moves_seen = 0

    def describe(self, _: None) -> dict[str, Any]:
        if self.description is None:
            with open("source.txt", encoding="utf-8") as source:
                self.description = self.book.load(source.read())
            # Memos hold millions of objects, and looking through them would take most of the time.
            gc.set_threshold(100_000, 10, 10**9)
        return self.description

    def oracle(self) -> Oracle:
        return Oracle(self.book.functions["moves"], self.book.stuck)

    def score(self, oracle: Oracle, values: list[Any], budget: int) -> float | None:
        state = self.book.start(values)
        self.patience = min(LEAST_SECONDS + budget * SECONDS_A_MOVE, MOST_SECONDS)
        try:
            self.searching = oracle
            return oracle.score(state, 0, budget)
        except OverBudget:
            if oracle.depth > ENDLESS and bulk(values) <= TINY:
                raise Wrong(f"play seems never to end: it passed {ENDLESS:,} moves") from None
            return None
        except Repeated as repeated:
            again = show(repeated.args[0])
            raise Wrong(f"the state {again} can come round again, so play may not end") from None
        except TypeError:
            # A bad move raises this in the oracle, where its line is no longer known.
            if oracle.moves != self.book.checked_moves:
                self.score(Oracle(self.book.checked_moves, self.book.stuck), values, budget)
            raise
        finally:
            self.searching = None

    def judge(self, question: list[Any]) -> tuple[Any, int]:
        """The answer if it is within the budget, and the moves that it took.

        The shared memo is used only while it stands for no more moves than `inherited`.
        """
        values, budget, inherited = question
        if inherited and (self.shared is None or self.shared.moves_made > inherited):
            self.shared = self.oracle()
        oracle = self.shared if inherited and self.shared else self.oracle()
        before = oracle.moves_made
        score = self.score(oracle, values, budget)
        if score is None:
            return None, budget
        answer = plain(self.book.call("answer", values, score), "answer")
        return answer, oracle.moves_made - before

    def play(self, question: list[Any]) -> dict[str, Any] | None:
        """A game in which each player makes the first of their best moves."""
        values, budget = question
        oracle = self.oracle()
        score = self.score(oracle, values, budget)
        if score is None:
            return None
        state = start = self.book.start(values)
        turns: list[tuple[str | None, str, str]] = []
        while moves := list(self.book.checked_moves(state, len(turns) % 2)):
            self.idle, other = 0, 1 - len(turns) % 2
            best = max(moves, key=lambda it: it.points - oracle.score(it.state, other, budget))
            label, state = None if best.label is None else str(best.label), best.state
            turns.append((label, str(best.points), show(state)))
        stuck = self.book.stuck(state, len(turns) % 2)
        return {"start": show(start), "turns": turns, "stuck": str(stuck), "score": str(score)}

    def valid(self, values: list[Any]) -> bool:
        return bool(self.book.call("valid", values))

    def solve(self, values: list[Any]) -> tuple[Any, float]:
        """The answer, and the processor time that it took."""
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        start = time.process_time()
        return plain(self.book.call("solve", values), "solve"), time.process_time() - start

    def stdin(self, values: list[Any]) -> Any:
        return text(self.book.call("stdin", values), "stdin")

    def stdout(self, answer: object) -> Any:
        self.book.current = "stdout"
        return text(self.book.functions["stdout"](answer), "stdout")

    def look(self, *_: object) -> None:
        """Interrupts rules that get nowhere, so that the traceback tells where they are."""
        moves = self.searching.moves_made if self.searching else self.moves_seen
        self.busy += TICK
        self.idle = self.idle + TICK if moves == self.moves_seen else 0
        self.moves_seen = moves
        if self.idle > HANG:
            raise Wrong(f"it is still here after {HANG} s, and seems to hang")
        if self.searching and self.busy > self.patience:
            self.searching.limit = 0

    def serve(self) -> None:
        signal.signal(signal.SIGVTALRM, self.look)
        signal.setitimer(signal.ITIMER_VIRTUAL, TICK, TICK)
        encode = json.JSONEncoder(ensure_ascii=False).encode
        inward, outward = os.environ["JUDGE_CASES"], os.environ["JUDGE_REPLIES"]
        with open(inward, "rb") as requests, open(outward, "wb") as replies:
            for request in requests:
                verb, questions = json.loads(request)
                handle = getattr(self, verb)
                for question in questions:
                    self.busy = self.idle = 0
                    try:
                        self.describe(None)
                        reply = {"Ok": handle(question)}
                    except BaseException as error:
                        reply = {"Err": self.book.blame(error)}
                    replies.write(encode(reply).encode(errors="replace") + b"\n")
                    replies.flush()


def bulk(value: Any) -> int:
    if isinstance(value, list):
        return sum(max(bulk(item), 1) for item in value)
    return len(value) if isinstance(value, str) else int(abs(value))


def text(value: object, name: str) -> str:
    if isinstance(value, str):
        return value
    raise Wrong(f"`{name}` must return a string, not {show(value)}")


def plain(answer: Any, name: str) -> Any:
    if isinstance(answer, (bool, str)) or isinstance(answer, int) and -(2**63) <= answer < 2**63:
        return answer
    raise Wrong(f"`{name}` must return a bool, a 64-bit integer or a string, not {show(answer)}")


if __name__ == "__main__":
    sys.setrecursionlimit(10**6)
    Server(sys.argv[1]).serve()
