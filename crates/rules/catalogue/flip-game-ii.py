# LeetCode 294: Flip Game II
# A move changes two neighbouring "+" to "-", and a player who cannot move loses.
# Does the first player win?
from collections.abc import Hashable, Iterator
from functools import cache

FUNCTION = "canWin"
INPUT = {"currentState": string("+-", 1, 60)}
EXAMPLES = [
    example("++++", answer=True),
    example("+", answer=False),
]


def valid(currentState: str) -> bool:
    return "+" * 21 not in currentState


def start(currentState: str) -> Hashable:
    return parts(currentState)


def moves(row: str, player: int) -> Iterator[Hashable]:
    # No later move reaches across the two that were changed.
    for i in range(len(row) - 1):
        if row[i : i + 2] == "++":
            yield parts(row[:i], row[i + 2 :])


def solve(currentState: str) -> bool:
    # Each run of "+" is a game of its own, so the Sprague-Grundy theorem applies.
    total = 0
    for run in currentState.split("-"):
        total ^= grundy(len(run))
    return total != 0


@cache
def grundy(run: int) -> int:
    reached = {grundy(left) ^ grundy(run - 2 - left) for left in range(run - 1)}
    return min(set(range(run + 1)) - reached)
