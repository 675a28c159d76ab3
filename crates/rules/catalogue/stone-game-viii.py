# LeetCode 1872: Stone Game VIII
# A move replaces the first two or more stones of a row by one stone that is worth their sum, and
# scores that sum. Play ends with one stone left. What is Alice's score less Bob's, if she starts?
from collections.abc import Iterator
from itertools import accumulate

FUNCTION = "stoneGameVIII"
INPUT = {"stones": array(integer(-(10**4), 10**4), 2, 10**5)}
EXAMPLES = [
    example([-1, 2, -3, 4, -5], answer=5),
    example([7, -6, 5, 10, 5, -2, -6], answer=13),
    example([-10, -12], answer=-22),
]


def start(stones: list[int]) -> tuple[int, ...]:
    return tuple(stones)


def moves(row: tuple[int, ...], player: int) -> Iterator[move]:
    for count, merged in enumerate(accumulate(row), start=1):
        if count >= 2:
            yield move((merged, *row[count:]), points=merged, label=count)


def stuck(row: tuple[int, ...], player: int) -> int:
    return 0


def answer(score: int, stones: list[int]) -> int:
    return score


def solve(stones: list[int]) -> int:
    # Merging keeps the prefix sums, so a move scores one that is longer than the last one scored.
    # From the right: the mover scores this prefix sum, or does as well as with the longer ones.
    _, *shorter, lead = accumulate(stones)
    for prefix in reversed(shorter):
        lead = max(lead, prefix - lead)
    return lead
