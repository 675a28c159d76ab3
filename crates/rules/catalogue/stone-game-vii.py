# LeetCode 1690: Stone Game VII
# A move removes the stone at either end of a row, and scores the sum of the stones that are left.
# By how much does Alice, who starts, end ahead of Bob?
from collections.abc import Iterator
from itertools import accumulate

FUNCTION = "stoneGameVII"
INPUT = {"stones": array(integer(1, 1000), 2, 1000)}
EXAMPLES = [
    example([5, 3, 1, 4, 2], answer=6),
    example([7, 90, 5, 1, 100, 10, 10, 2], answer=122),
]


def start(stones: list[int]) -> tuple[int, ...]:
    return tuple(stones)


def moves(row: tuple[int, ...], player: int) -> Iterator[move]:
    if row:
        yield move(row[1:], points=sum(row[1:]), label="left")
        yield move(row[:-1], points=sum(row[:-1]), label="right")


def stuck(row: tuple[int, ...], player: int) -> int:
    return 0


def answer(score: int, stones: list[int]) -> int:
    return score


def solve(stones: list[int]) -> int:
    # What is left is always a stretch of the row. lead[i] is the mover's lead on the stretch
    # that begins at i. To leave a stretch is worth its sum, less the opponent's lead on it.
    prefix = [0, *accumulate(stones)]
    lead = [0] * len(stones)
    for length in range(1, len(stones)):
        worth = [prefix[i + length] - prefix[i] - reply for i, reply in enumerate(lead)]
        lead = list(map(max, worth, worth[1:]))
    return lead[0]
