# LeetCode 1510: Stone Game IV
# A move takes a positive square number of stones from a heap of n. A player who cannot move loses.
# Does Alice, who starts, win?
from collections.abc import Iterator
from functools import cache
from math import isqrt

FUNCTION = "winnerSquareGame"
MOST_STONES = 10**5
INPUT = {"n": integer(1, MOST_STONES)}
EXAMPLES = [
    example(1, answer=True),
    example(2, answer=False),
    example(4, answer=True),
]


def start(n: int) -> int:
    return n


def moves(heap: int, player: int) -> Iterator[move]:
    for root in range(1, isqrt(heap) + 1):
        yield move(heap - root * root, label=root * root)


def solve(n: int) -> bool:
    return winning_heaps()[n]


@cache
def winning_heaps() -> list[bool]:
    # A sieve: a heap wins just if it lies a square above a losing one.
    wins = [False] * (MOST_STONES + 1)
    for heap in range(MOST_STONES):
        if not wins[heap]:
            for root in range(1, isqrt(MOST_STONES - heap) + 1):
                wins[heap + root * root] = True
    return wins
