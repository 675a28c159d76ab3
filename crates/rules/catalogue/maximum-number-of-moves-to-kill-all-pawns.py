# LeetCode 3283: Maximum Number of Moves to Kill All Pawns
# The players share a knight on a board of 50 by 50. A move chooses any pawn, and the knight takes
# it in the fewest hops, without harm to other pawns on the way. Alice, who starts, wants the most
# hops in the whole game, and Bob the fewest. How many are there?
from collections.abc import Iterator
from functools import cache, lru_cache

FUNCTION = "maxMoves"
coordinate = integer(0, 49)
INPUT = {
    "kx": coordinate,
    "ky": coordinate,
    "positions": array(record(coordinate, coordinate), 1, 15, distinct=True),
}
EXAMPLES = [
    example(1, 1, [[0, 0]], answer=4),
    example(0, 2, [[1, 1], [2, 2], [3, 3]], answer=8),
    example(0, 0, [[1, 2], [2, 4]], answer=3),
]

ALICE = 0
HOPS = (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)

Square = tuple[int, int]
# The knight, and the pawns that are left.
State = tuple[Square, tuple[Square, ...]]


@cache
def neighbours(square: Square) -> set[Square]:
    x, y = square
    return {(x + dx, y + dy) for dx, dy in HOPS if 0 <= x + dx < 50 and 0 <= y + dy < 50}


@lru_cache(maxsize=256)
def fewest_hops(origin: Square) -> dict[Square, int]:
    hops = {origin: 0}
    queue = [origin]
    for square in queue:
        for neighbour in neighbours(square):
            if neighbour not in hops:
                hops[neighbour] = hops[square] + 1
                queue.append(neighbour)
    return hops


def valid(kx: int, ky: int, positions: list[list[int]]) -> bool:
    return [kx, ky] not in positions


def start(kx: int, ky: int, positions: list[list[int]]) -> State:
    return (kx, ky), tuple(sorted((x, y) for x, y in positions))


def moves(state: State, player: int) -> Iterator[move]:
    knight, pawns = state
    for i, pawn in enumerate(pawns):
        hops = fewest_hops(knight)[pawn]
        # Bob's hops count against him, so Alice's points less Bob's are all the hops.
        points = hops if player == ALICE else -hops
        yield move((pawn, pawns[:i] + pawns[i + 1 :]), points=points, label=pawn)


def stuck(state: State, player: int) -> int:
    return 0


def answer(score: int, kx: int, ky: int, positions: list[list[int]]) -> int:
    return score


def solve(kx: int, ky: int, positions: list[list[int]]) -> int:
    # rest[taken][i] is the hops still to come when the pawns in the bit set `taken` are gone and
    # the knight is on square i. The size of the set tells whose turn it is.
    n = len(positions)
    squares = [*positions, [kx, ky]]
    distances = [[distance(square, pawn) for pawn in positions] for square in squares]
    rest = [[0] * (n + 1)] * 2**n
    for taken in reversed(range(2**n - 1)):
        choices = [(i, rest[taken | 1 << i][i]) for i in range(n) if not taken >> i & 1]
        choose = max if (n - len(choices)) % 2 == 0 else min
        rest[taken] = [choose([row[i] + later for i, later in choices]) for row in distances]
    return rest[0][n]


def distance(a: list[int], b: list[int]) -> int:
    # A hop gains at most 2 along one axis and 3 along both, and changes the square's colour.
    # The least count that allows for this is enough, except in three short cases.
    short, long = sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))
    is_in_corner = {*a} <= {0, 49} or {*b} <= {0, 49}
    if (short, long) == (0, 1):
        return 3
    if short == long == 2 or (short == long == 1 and is_in_corner):
        return 4
    least = max((long + 1) // 2, (short + long + 2) // 3)
    return least + (least + short + long) % 2
