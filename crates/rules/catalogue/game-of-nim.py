# LeetCode 1908: Game of Nim
# A move takes one or more stones from one pile, and a player who cannot move loses.
# Does Alice, who starts, win?
from collections.abc import Iterator
from functools import reduce
from operator import xor

FUNCTION = "nimGame"
INPUT = {"piles": array(integer(1, 7), 1, 7)}
EXAMPLES = [
    example([1], answer=True),
    example([1, 1], answer=False),
    example([1, 2, 3], answer=False),
]


def start(piles: list[int]) -> tuple[int, ...]:
    return tuple(sorted(piles))


def moves(piles: tuple[int, ...], player: int) -> Iterator[tuple[int, ...]]:
    for i, pile in enumerate(piles):
        others = piles[:i] + piles[i + 1 :]
        for left in range(pile):
            yield tuple(sorted((*others, left)))


def solve(piles: list[int]) -> bool:
    # Bouton's theorem: every move changes the XOR, and any XOR but 0 can be made 0.
    return reduce(xor, piles) != 0
