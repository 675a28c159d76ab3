# LeetCode 810: Chalkboard XOR Game
# A move erases any one number. A player whose turn begins with the XOR of all numbers at 0 wins,
# so whoever makes it 0 loses. The XOR of no numbers is 0. Does Alice, who starts, win?
from collections.abc import Iterator
from functools import reduce
from operator import xor

FUNCTION = "xorGame"
INPUT = {"nums": array(integer(0, 2**16 - 1), 1, 1000)}
EXAMPLES = [
    example([1, 1, 2], answer=False),
    example([0, 1], answer=True),
    example([1, 2, 3], answer=True),
]


def start(nums: list[int]) -> tuple[int, ...]:
    return tuple(sorted(nums))


def moves(board: tuple[int, ...], player: int) -> Iterator[move]:
    if reduce(xor, board, 0) != 0:
        for i, number in enumerate(board):
            yield move(board[:i] + board[i + 1 :], label=number)


def stuck(board: tuple[int, ...], player: int) -> int:
    return 1


def solve(nums: list[int]) -> bool:
    # Erasing a number loses only if it equals the XOR. An even count of numbers cannot all equal
    # their XOR unless it is 0, so the player who faces even counts always has a safe move.
    return len(nums) % 2 == 0 or reduce(xor, nums) == 0
