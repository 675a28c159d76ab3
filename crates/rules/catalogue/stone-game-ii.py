# LeetCode 1140: Stone Game II
# A move takes the first X piles of a row, for an X from 1 to 2M. M starts at 1, and then becomes
# the larger of M and X. How many stones does Alice, who starts, end with?
from collections.abc import Iterator

FUNCTION = "stoneGameII"
INPUT = {"piles": array(integer(1, 10**4), 1, 100)}
EXAMPLES = [
    example([2, 7, 9, 4, 4], answer=10),
    example([1, 2, 3, 4, 5, 100], answer=104),
]

# The piles that are left, and M.
State = tuple[tuple[int, ...], int]


def start(piles: list[int]) -> State:
    return tuple(piles), 1


def moves(state: State, player: int) -> Iterator[move]:
    row, m = state
    for x in range(1, min(2 * m, len(row)) + 1):
        yield move((row[x:], max(m, x)), points=sum(row[:x]), label=x)


def stuck(state: State, player: int) -> int:
    return 0


def answer(score: int, piles: list[int]) -> int:
    # The score is Alice's stones less Bob's, and together they take them all.
    return (sum(piles) + score) // 2


def solve(piles: list[int]) -> int:
    # most[i][m] is what the mover gets of piles[i:]: all of it, less what the opponent then gets.
    n = len(piles)
    most = [[sum(piles[i:])] * (n + 1) for i in range(n)]
    for i in reversed(range(n)):
        # With any greater m, the mover takes everything at once.
        for m in range(1, (n - i + 1) // 2):
            most[i][m] -= min(most[i + x][max(m, x)] for x in range(1, 2 * m + 1))
    return most[0][1]
