# LeetCode 1563: Stone Game V
# Alice plays alone. She cuts a row in two, and the part with the greater sum is thrown away; if
# the sums are equal, she chooses which. She scores the sum of the other part, and goes on with it
# until one stone is left. What is the most that she can score?
from collections.abc import Iterator
from itertools import accumulate

FUNCTION = "stoneGameV"
INPUT = {"stoneValue": array(integer(1, 10**6), 1, 500)}
EXAMPLES = [
    example([6, 2, 3, 4, 5, 5], answer=18),
    example([7, 7, 7, 7, 7, 7, 7], answer=28),
    example([4], answer=0),
]


def start(stoneValue: list[int]) -> tuple[int, ...]:
    return tuple(stoneValue)


def moves(row: tuple[int, ...], player: int) -> Iterator[move]:
    total = sum(row)
    for cut, left in enumerate(accumulate(row[:-1]), start=1):
        right = total - left
        if left <= right:
            yield move(row[:cut], points=left, label="keep left", again=True)
        if right <= left:
            yield move(row[cut:], points=right, label="keep right", again=True)


def stuck(row: tuple[int, ...], player: int) -> int:
    return 0


def answer(score: int, stoneValue: list[int]) -> int:
    return score


def solve(stoneValue: list[int]) -> int:
    # Values are positive, so the left part can stay at every cut up to the middle of the sum, and
    # the right part at every cut from there on. Running maxima give the best of each kind:
    # heads[i][j] is the most to be had by keeping some [i:k] with k <= j, and tails[i][j] the
    # most by keeping some [k:j] with k >= i.
    n = len(stoneValue)
    prefix = [0, *accumulate(stoneValue)]
    heads = [[0] * (n + 1) for _ in range(n + 1)]
    tails = [[0] * (n + 1) for _ in range(n + 1)]
    best = 0
    for i in reversed(range(n)):
        middle = i
        for j in range(i + 1, n + 1):
            while 2 * prefix[middle] < prefix[i] + prefix[j]:
                middle += 1
            is_tie = 2 * prefix[middle] == prefix[i] + prefix[j]
            best = max(heads[i][middle if is_tie else middle - 1], tails[middle][j])
            kept = prefix[j] - prefix[i] + best
            heads[i][j] = max(heads[i][j - 1], kept)
            tails[i][j] = max(tails[i + 1][j], kept)
    return best
