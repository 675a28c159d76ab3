"""The oracle: negamax with a memo. It prunes nothing, and knows nothing of any game."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

# In the memo, the mark of a state whose score is still being worked out.
OPEN: Any = object()


class Move:
    __slots__ = ("label", "points", "state")

    def __init__(self, state: Hashable, points: float = 0, label: object = None) -> None:
        self.state = state
        self.points = points
        self.label = label


class OverBudget(Exception):
    """The search has made all the moves that it may."""


class Repeated(Exception):
    """Play has come back to this state, with the same player to move."""


class Oracle:
    def __init__(
        self, moves: Callable[[Any, int], Iterable[Any]], stuck: Callable[[Any, int], float]
    ) -> None:
        self.moves = moves
        self.stuck = stuck
        self.memo: tuple[dict[Hashable, float], ...] = ({}, {})
        self.moves_made = self.limit = self.depth = 0

    def search(self, state: Hashable, player: int) -> Iterator[Hashable]:
        """Puts a state's score in the memo. Where it would call itself, it yields the state."""
        ours, theirs = self.memo[player], self.memo[1 - player]
        ours[state] = OPEN
        best = None
        for move in self.moves(state, player):
            self.moves_made += 1
            if self.moves_made > self.limit:
                raise OverBudget
            after, points = (move.state, move.points) if type(move) is Move else (move, 0)
            reply = theirs.get(after)
            if reply is OPEN:
                raise Repeated(after)
            if reply is None:
                yield after
                reply = theirs[after]
            if best is None or points - reply > best:
                best = points - reply
        ours[state] = self.stuck(state, player) if best is None else best

    def score(self, state: Hashable, player: int, budget: int) -> float:
        """The score for the player to move. A list is the call stack, so depth has no limit."""
        self.limit = self.moves_made + budget
        stack = [] if state in self.memo[player] else [(state, player, self.search(state, player))]
        try:
            while stack:
                _, mover, search = stack[-1]
                for after in search:
                    stack.append((after, 1 - mover, self.search(after, 1 - mover)))
                    break
                else:
                    stack.pop()
        finally:
            self.depth = len(stack)
            for unfinished, mover, _ in stack:
                self.memo[mover].pop(unfinished, None)
        return self.memo[player][state]
