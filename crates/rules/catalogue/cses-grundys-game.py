# CSES 2207: Grundy's Game
# Play starts with a heap of n coins. A move splits any heap into two of different sizes, and
# whoever moves last wins. Which player wins?
# The statement is silent on a game with no move at all. Here the first player loses it.
from collections.abc import Hashable, Iterator
from functools import cache

INPUT = {"n": integer(1, 10**6)}
TESTS = tests(10**5)
EXAMPLES = [
    example(6, answer="first"),
    example(7, answer="second"),
    example(8, answer="first"),
]


def start(n: int) -> Hashable:
    return parts(n)


def moves(heap: int, player: int) -> Iterator[Hashable]:
    for smaller in range(1, (heap + 1) // 2):
        yield parts(smaller, heap - smaller)


def answer(score: int, n: int) -> str:
    return "first" if score > 0 else "second"


def solve(n: int) -> str:
    # A heap loses just if its Grundy value is 0. No formula for those values is known, but
    # computing them all up to 10**6 shows that the last 0 is that of 1222.
    return "second" if n <= 1222 and grundy_values(1222)[n] == 0 else "first"


@cache
def grundy_values(largest: int) -> list[int]:
    values: list[int] = []
    for heap in range(largest + 1):
        reached = {values[part] ^ values[heap - part] for part in range(1, (heap + 1) // 2)}
        values.append(min(set(range(len(reached) + 1)) - reached))
    return values
