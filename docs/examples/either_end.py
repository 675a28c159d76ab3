# A move removes a stone from either end, and scores the sum of the rest.
from collections.abc import Iterator

FUNCTION = "stoneGameVII"
INPUT = {"stones": array(integer(1, 1000), 2, 1000)}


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
