# LeetCode 1908: Game of Nim
# A move takes one or more stones from one pile, and a player who cannot move loses.
# Does Alice, who starts, win?
from collections.abc import Hashable
from functools import reduce
from operator import xor

FUNCTION = "nimGame"
INPUT = {"piles": array(integer(1, 7), 1, 7)}
EXAMPLES = [
    example([1], answer=True),
    example([1, 1], answer=False),
    example([1, 2, 3], answer=False),
]


def start(piles: list[int]) -> Hashable:
    return parts(*piles)


def moves(pile: int, player: int) -> range:
    return range(pile)


def solve(piles: list[int]) -> bool:
    # Bouton's theorem: every move changes the XOR, and any XOR but 0 can be made 0.
    return reduce(xor, piles) != 0
