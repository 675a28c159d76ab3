# LeetCode 2029: Stone Game IX
# A move takes any stone, and adds its value to a common total. Whoever makes the total a multiple
# of 3 loses. If the stones run out before that, Bob wins. Does Alice, who starts, win?
from collections import Counter
from collections.abc import Iterator

FUNCTION = "stoneGameIX"
INPUT = {"stones": array(integer(1, 10**4), 1, 10**5)}
EXAMPLES = [
    example([2, 1], answer=True),
    example([2], answer=False),
    example([5, 1, 2, 4, 3], answer=False),
]

BOB = 1

# The stones that are left, and the total.
State = tuple[tuple[int, ...], int]


def last_move_lost(total: int) -> bool:
    return total > 0 and total % 3 == 0


def start(stones: list[int]) -> State:
    return tuple(sorted(stones)), 0


def moves(state: State, player: int) -> Iterator[move]:
    stones, total = state
    if not last_move_lost(total):
        for i, stone in enumerate(stones):
            yield move((stones[:i] + stones[i + 1 :], total + stone), label=stone)


def stuck(state: State, player: int) -> int:
    _, total = state
    return 1 if last_move_lost(total) or player == BOB else -1


def solve(stones: list[int]) -> bool:
    # Modulo 3, safe play runs 1, 1, 2, 1, 2, ... or 2, 2, 1, 2, 1, ..., and a 0 passes the turn.
    # With an even count of passes, Alice opens with the scarcer kind, and Bob runs out of it.
    # With an odd count, she opens with the other kind, and needs three more of that.
    counts = Counter(stone % 3 for stone in stones)
    if counts[0] % 2 == 0:
        return counts[1] > 0 and counts[2] > 0
    return abs(counts[1] - counts[2]) >= 3
