# LeetCode 877: Stone Game
# A move takes the pile at either end of a row. There is an even number of piles and an odd number
# of stones. Does Alice, who starts, end with more stones than Bob?
from collections.abc import Iterator

FUNCTION = "stoneGame"
pairs = size(1, 250)
INPUT = {"piles": array(integer(1, 500), 2 * pairs)}
EXAMPLES = [
    example([5, 3, 4, 5], answer=True),
    example([3, 7, 2, 3], answer=True),
]


def valid(piles: list[int]) -> bool:
    return sum(piles) % 2 == 1


def start(piles: list[int]) -> tuple[int, ...]:
    return tuple(piles)


def moves(row: tuple[int, ...], player: int) -> Iterator[move]:
    if row:
        yield move(row[1:], points=row[0], label="left")
        yield move(row[:-1], points=row[-1], label="right")


def stuck(row: tuple[int, ...], player: int) -> int:
    return 0


def solve(piles: list[int]) -> bool:
    # Alice can take all the piles in even places, or all those in odd places.
    # The total is odd, so one of the two is more than half of it.
    return True
