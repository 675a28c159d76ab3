# CSES 2208: Another Game
# A move chooses one or more heaps, and takes one coin from each. Whoever takes the last coin wins.
# Which player wins?
from collections.abc import Iterator
from itertools import product

n = size(1, 2 * 10**5)
INPUT = {"n": n, "x": array(integer(1, 10**9), n)}
TESTS = tests(2 * 10**5, total={n: 2 * 10**5})
EXAMPLES = [
    example(3, [1, 2, 3], answer="first"),
    example(2, [2, 2], answer="second"),
    example(4, [5, 5, 4, 5], answer="first"),
]


def start(n: int, x: list[int]) -> tuple[int, ...]:
    return tuple(sorted(x))


def moves(heaps: tuple[int, ...], player: int) -> Iterator[tuple[int, ...]]:
    outcomes = [(heap, heap - 1) if heap > 0 else (heap,) for heap in heaps]
    for after in product(*outcomes):
        if after != heaps:
            yield tuple(sorted(after))


def answer(score: int, n: int, x: list[int]) -> str:
    return "first" if score > 0 else "second"


def solve(n: int, x: list[int]) -> str:
    # If all heaps are even, every move makes one odd. If not, one move makes them all even.
    return "first" if any(heap % 2 == 1 for heap in x) else "second"
