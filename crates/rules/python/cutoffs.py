"""The second search: null-window alpha-beta, over a memo of bounds.

It asks only whether a score reaches a goal, so it stops at the first move that does. Every result
is a pair of bounds that holds whatever the goal was, so one memo serves all goals and all cases.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import inf
from typing import Any

from search import Move, Moves, OverBudget, Repeated, Search, Stuck

UNKNOWN = (-inf, inf)
# In the memo, the mark of a state that is being searched.
OPEN = (inf, -inf)


class Cutoffs(Search):
    def __init__(self, moves: Moves, stuck: Stuck, is_impartial: bool = False) -> None:
        super().__init__(moves, stuck)
        if is_impartial:
            # Both players have the same moves, so what holds for one holds for the other.
            self.memo = (self.memo[0], self.memo[0])

    def bounds(
        self, state: Hashable, player: int, goal: float, or_equal: bool
    ) -> tuple[float, float]:
        """Bounds that show if the mover scores above `goal` or, if `or_equal`, at least it."""
        memo = self.memo[player]
        known: tuple[float, float] = memo.get(state, UNKNOWN)
        if known is OPEN:
            raise Repeated(state)
        low, high = known
        if (low >= goal or high < goal) if or_equal else (low > goal or high <= goal):
            return known
        memo[state] = OPEN
        try:
            known = self.search(state, player, goal, or_equal)
            known = max(low, known[0]), min(high, known[1])
        finally:
            memo[state] = known
        return known

    def search(
        self, state: Hashable, player: int, goal: float, or_equal: bool
    ) -> tuple[float, float]:
        best_low = best_high = -inf
        is_stuck = True
        for move in self.moves(state, player):
            is_stuck = False
            self.moves_made += 1
            if self.moves_made > self.limit:
                raise OverBudget
            if type(move) is not Move:
                least, most = self.bounds(move, 1 - player, -goal, not or_equal)
                low, high = -most, -least
            elif move.again:
                least, most = self.bounds(move.state, player, goal - move.points, or_equal)
                low, high = move.points + least, move.points + most
            else:
                least, most = self.bounds(move.state, 1 - player, move.points - goal, not or_equal)
                low, high = move.points - most, move.points - least
            if low >= goal if or_equal else low > goal:
                return low, inf
            if low > best_low:
                best_low = low
            if high > best_high:
                best_high = high
        if is_stuck:
            best_low = best_high = self.stuck(state, player)
        return best_low, best_high

    def reaches(self, state: Hashable, goal: float, or_equal: bool) -> bool:
        """Whether the first player's score does."""
        low, high = self.bounds(state, 0, goal, or_equal)
        if low >= goal if or_equal else low > goal:
            return True
        if high < goal if or_equal else high <= goal:
            return False
        # Only the rounding of floats leaves it open.
        raise OverBudget

    def score(self, state: Hashable, player: int) -> float:
        """Narrows the bounds until they meet."""
        low, high = self.bounds(state, player, 0, False)
        while low < high:
            if type(low) is int and type(high) is int:
                narrower = self.bounds(state, player, (low + high) // 2, False)
            elif low > -inf:
                narrower = self.bounds(state, player, low, False)
            else:
                narrower = self.bounds(state, player, high, True)
            if narrower == (low, high):
                raise OverBudget
            low, high = narrower
        return low

    def score_for_answer(self, state: Hashable, answer: Callable[[Any], Any]) -> Any:
        """Most answers only compare the score, and that takes far fewer moves than to find it."""
        try:
            return answer(Comparable(self, state))
        except Exception:  # A real fault comes up again below.
            return answer(self.score(state, 0))


class Comparable:
    """A score that is searched for only as far as it is compared. Any other use of it fails."""

    def __init__(self, search: Cutoffs, state: Hashable) -> None:
        self.search = search
        self.state = state

    def __gt__(self, goal: float) -> bool:
        return self.search.reaches(self.state, goal, False)

    def __ge__(self, goal: float) -> bool:
        return self.search.reaches(self.state, goal, True)

    def __lt__(self, goal: float) -> bool:
        return not self >= goal

    def __le__(self, goal: float) -> bool:
        return not self > goal

    def __eq__(self, goal: Any) -> bool:
        return bool(self >= goal and self <= goal)

    def __bool__(self) -> bool:
        return self != 0

    def __repr__(self) -> str:
        raise TypeError("the score is not known")
