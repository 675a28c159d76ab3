# LeetCode 3828: Final Element After Subarray Deletions
# A move cuts a block of neighbouring elements, but not all of them, out of an array. Alice, who
# starts, wants the last element left to be large, and Bob wants it small. What is it?
# The statement only implies that a block cannot be empty. Here it cannot, so nobody may pass.
from collections.abc import Iterator

FUNCTION = "finalElement"
INPUT = {"nums": array(integer(1, 10**5), 1, 10**5)}
EXAMPLES = [
    example([1, 5, 2], answer=2),
    example([3, 7], answer=7),
]

ALICE = 0


def start(nums: list[int]) -> tuple[int, ...]:
    return tuple(nums)


def moves(row: tuple[int, ...], player: int) -> Iterator[tuple[int, ...]]:
    for length in range(1, len(row)):
        for first in range(len(row) - length + 1):
            yield row[:first] + row[first + length :]


def stuck(row: tuple[int, ...], player: int) -> int:
    return row[0] if player == ALICE else -row[0]


def answer(score: int, nums: list[int]) -> int:
    return score


def solve(nums: list[int]) -> int:
    # Alice can cut all but either end. Any move of hers leaves one of the two ends in place,
    # and Bob can then cut all but that one.
    return max(nums[0], nums[-1])
