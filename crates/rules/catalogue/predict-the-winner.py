# LeetCode 486: Predict the Winner
# A move takes the number at either end of a row, and scores it.
# Does the first player end with at least as much as the second?
from collections.abc import Iterator

FUNCTION = "predictTheWinner"
INPUT = {"nums": array(integer(0, 10**7), 1, 20)}
EXAMPLES = [
    example([1, 5, 2], answer=False),
    example([1, 5, 233, 7], answer=True),
]


def start(nums: list[int]) -> tuple[int, ...]:
    return tuple(nums)


def moves(row: tuple[int, ...], player: int) -> Iterator[move]:
    if row:
        yield move(row[1:], points=row[0], label="left")
        yield move(row[:-1], points=row[-1], label="right")


def stuck(row: tuple[int, ...], player: int) -> int:
    return 0


def answer(score: int, nums: list[int]) -> bool:
    return score >= 0


def solve(nums: list[int]) -> bool:
    # What is left is always a stretch of the row. lead[i] is the mover's lead on the stretch
    # from i to i + span, and follows from the two stretches that are one shorter.
    lead = nums
    for span in range(1, len(nums)):
        lead = [
            max(nums[i] - lead[i + 1], nums[i + span] - lead[i]) for i in range(len(nums) - span)
        ]
    return lead[0] >= 0
