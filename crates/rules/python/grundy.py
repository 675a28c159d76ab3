"""The second search of a sum of games, which follows each part alone.

A part's Grundy number is the least that none of its moves leads to, and that of several parts is
the XOR of theirs. The player to move loses just if it is 0.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from search import Move, Moves, OverBudget, Repeated, Search, Stuck
from sums import Parts, each_part, state_after

# The mark of a part whose number is still being worked out.
OPEN = -1
MOVES_AT_A_TIME = 256


class Grundy(Search):
    def __init__(self, moves: Moves, stuck: Stuck, moves_of_a_part: Moves) -> None:
        super().__init__(moves, stuck)
        self.moves_of_a_part = moves_of_a_part
        self.numbers: dict[Hashable, int] = self.memo[0]

    def search(self, part: Hashable) -> Iterator[Hashable]:
        """Works out a part's number. Where it would call itself, it yields the argument."""
        numbers = self.numbers
        numbers[part] = OPEN
        reached = set()
        moves = iter(self.moves_of_a_part(part, 0))
        while some := list(islice(moves, MOVES_AT_A_TIME)):
            self.count(len(some))
            for pieces in taken_apart(some):
                total = 0
                for piece in pieces:
                    number = numbers.get(piece)
                    if number is None:
                        yield piece
                        number = numbers[piece]
                    elif number == OPEN:
                        raise Repeated(piece)
                    total ^= number
                reached.add(total)
        numbers[part] = min(set(range(len(reached) + 1)) - reached)

    def number(self, part: Hashable) -> int:
        """A list is the call stack, so depth has no limit."""
        stack = [] if part in self.numbers else [(part, self.search(part))]
        try:
            while stack:
                for piece in stack[-1][1]:
                    stack.append((piece, self.search(piece)))
                    break
                else:
                    stack.pop()
        finally:
            self.depth = len(stack)
            for unfinished, _ in stack:
                self.numbers.pop(unfinished, None)
        return self.numbers[part]

    def score(self, state: Hashable, player: int) -> float:
        total = 0
        for part in each_part(state):
            self.count(1)
            total ^= self.number(part)
        return 1 if total else -1

    def count(self, moves: int) -> None:
        self.moves_made += moves
        if self.moves_made > self.limit:
            raise OverBudget


def taken_apart(moves: list[Any]) -> Iterable[Iterable[Hashable]]:
    """The parts that each move leaves. A run spends its time here, so usual moves need no call."""
    kinds = set(map(type, moves))
    if kinds.isdisjoint((Parts, Move)):
        return zip(moves)
    if kinds == {Parts} and Parts not in set(map(type, chain.from_iterable(moves))):
        return moves
    return [each_part(state_after(move) if type(move) is Move else move) for move in moves]
