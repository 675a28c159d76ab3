"""What the three searches have in common. None of this decides a game."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any

Moves = Callable[[Any, int], Iterable[Any]]
Stuck = Callable[[Any, int], float]


class Move:
    __slots__ = ("again", "label", "points", "state")

    def __init__(
        self, state: Hashable, points: float = 0, label: object = None, again: bool = False
    ) -> None:
        self.state = state
        self.points = points
        self.label = label
        self.again = again

    def __repr__(self) -> str:
        return f"move({self.state!r}, {self.points!r}, {self.label!r}, {self.again!r})"


# Neither is an `Exception`, so that no handler in the rules can swallow them.
class OverBudget(BaseException):
    """The search has made all the moves that it may."""


class Repeated(BaseException):
    """Play has come back to this state, with the same player to move."""


class Search:
    def __init__(self, moves: Moves, stuck: Stuck) -> None:
        self.moves = moves
        self.stuck = stuck
        # What is known of each state, for each player to move.
        self.memo: tuple[dict[Hashable, Any], ...] = ({}, {})
        self.moves_made = 0
        # Once more moves than this have been made, it raises `OverBudget`.
        self.limit = 0
        # How many moves into the game it was then, if it knows.
        self.depth = 0

    def score(self, state: Hashable, player: int) -> float:
        """The score for the player to move."""
        raise NotImplementedError

    def score_for_answer(self, state: Hashable, answer: Callable[[Any], Any]) -> Any:
        """What `answer` makes of the first player's score."""
        return answer(self.score(state, 0))

    def distance(self, state: Hashable, player: int) -> int:
        """Of moves that score the same, those to a lesser distance are sure to end the game."""
        return 0
