"""The oracle: negamax with a memo. It prunes nothing, and knows nothing of any game."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

from search import Move, OverBudget, Repeated, Search

# In the memo, the mark of a state whose score is still being worked out.
OPEN: Any = object()


class Negamax(Search):
    def search(self, state: Hashable, player: int) -> Iterator[tuple[Hashable, int]]:
        """Puts a state's score in the memo. Where it would call itself, it yields the arguments."""
        self.memo[player][state] = OPEN
        best = None
        for move in self.moves(state, player):
            self.moves_made += 1
            if self.moves_made > self.limit:
                raise OverBudget
            if type(move) is Move:
                after, points, mover = move.state, move.points, player if move.again else 1 - player
            else:
                after, points, mover = move, 0, 1 - player
            rest = self.memo[mover].get(after)
            if rest is OPEN:
                raise Repeated(after)
            if rest is None:
                yield after, mover
                rest = self.memo[mover][after]
            score = points + rest if mover == player else points - rest
            if best is None or score > best:
                best = score
        self.memo[player][state] = self.stuck(state, player) if best is None else best

    def score(self, state: Hashable, player: int) -> float:
        """A list is the call stack, so depth has no limit."""
        stack = [] if state in self.memo[player] else [(state, player, self.search(state, player))]
        try:
            while stack:
                for after, mover in stack[-1][2]:
                    stack.append((after, mover, self.search(after, mover)))
                    break
                else:
                    stack.pop()
        finally:
            self.depth = len(stack)
            for unfinished, mover, _ in stack:
                self.memo[mover].pop(unfinished, None)
        score: float = self.memo[player][state]
        return score
