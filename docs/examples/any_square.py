# A move takes a square number of stones. Print any winning first move, or -1.
from collections.abc import Iterator
from math import isqrt

INPUT = {"n": integer(1, 10**5)}


def start(n: int) -> int:
    return n


def moves(left: int, player: int) -> list[move]:
    return [move(left - k * k, label=k * k) for k in range(1, isqrt(left) + 1)]


def answer(score: int, n: int) -> int:
    return best_moves(n)[0].label if score > 0 else -1


def accept(words: Iterator[str], expected: int, n: int) -> bool:
    taken = int(next(words))
    if expected == -1:
        return taken == -1
    return taken in [best.label for best in best_moves(n)]
