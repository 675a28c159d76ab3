# CSES 1098: Nim Game II
# A move takes 1, 2 or 3 sticks from one heap, and whoever takes the last stick wins.
# Which player wins?
from collections.abc import Hashable
from functools import reduce
from operator import xor

n = size(1, 2 * 10**5)
INPUT = {"n": n, "x": array(integer(1, 10**9), n)}
TESTS = tests(2 * 10**5, total={n: 2 * 10**5})
EXAMPLES = [
    example(4, [5, 7, 2, 5], answer="first"),
    example(2, [4, 1], answer="first"),
    example(3, [4, 4, 4], answer="second"),
]


def start(n: int, x: list[int]) -> Hashable:
    return parts(*x)


def moves(heap: int, player: int) -> range:
    return range(max(0, heap - 3), heap)


def answer(score: int, n: int, x: list[int]) -> str:
    return "first" if score > 0 else "second"


def solve(n: int, x: list[int]) -> str:
    # Each heap is a game of its own, whose Grundy value is its size modulo 4.
    return "first" if reduce(xor, (heap % 4 for heap in x)) != 0 else "second"
