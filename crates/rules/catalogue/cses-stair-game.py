# CSES 1099: Stair Game
# Stair k holds p[k] balls. A move takes one or more balls from any stair but the lowest to the
# stair below it, and a player who cannot move loses. Which player wins?
from collections.abc import Iterator
from functools import reduce
from operator import xor

n = size(1, 2 * 10**5)
INPUT = {"n": n, "p": array(integer(0, 10**9), n)}
TESTS = tests(2 * 10**5, total={n: 2 * 10**5})
EXAMPLES = [
    example(3, [0, 2, 1], answer="first"),
    example(4, [1, 1, 1, 1], answer="second"),
    example(2, [5, 3], answer="first"),
]


def start(n: int, p: list[int]) -> tuple[int, ...]:
    return tuple(p)


def moves(stairs: tuple[int, ...], player: int) -> Iterator[tuple[int, ...]]:
    for k in range(1, len(stairs)):
        for balls in range(1, stairs[k] + 1):
            yield (*stairs[: k - 1], stairs[k - 1] + balls, stairs[k] - balls, *stairs[k + 1 :])


def answer(score: int, n: int, p: list[int]) -> str:
    return "first" if score > 0 else "second"


def solve(n: int, p: list[int]) -> str:
    # This is Nim on the second stair, the fourth, and so on: balls that are moved onto one of
    # them can be moved on at once, which restores it.
    return "first" if reduce(xor, p[1::2], 0) != 0 else "second"
