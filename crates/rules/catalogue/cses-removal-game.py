# CSES 1097: Removal Game
# A move takes the number at either end of a row, and scores it.
# What score does the first player end with?
from collections.abc import Iterator

n = size(1, 5000)
INPUT = {"n": n, "x": array(integer(-(10**9), 10**9), n)}
EXAMPLES = [example(4, [4, 5, 1, 3], answer=8)]


def start(n: int, x: list[int]) -> tuple[int, ...]:
    return tuple(x)


def moves(row: tuple[int, ...], player: int) -> Iterator[move]:
    if row:
        yield move(row[1:], points=row[0], label="left")
        yield move(row[:-1], points=row[-1], label="right")


def stuck(row: tuple[int, ...], player: int) -> int:
    return 0


def answer(score: int, n: int, x: list[int]) -> int:
    # The score is the first player's total less the second's, and together they take everything.
    return (sum(x) + score) // 2


def solve(n: int, x: list[int]) -> int:
    # Where b is no less than its neighbours a and c, whoever takes one of them sees the opponent
    # take b, and then takes the other. So the three can be fused into a - b + c. A row with no
    # such peak falls and then rises, and its greatest number is always at an end, to be taken.
    valley: list[int] = []
    for number in x:
        while len(valley) >= 2 and valley[-2] <= valley[-1] >= number:
            peak = valley.pop()
            number += valley.pop() - peak
        valley.append(number)
    taken = sorted(valley, reverse=True)
    lead = sum(taken[::2]) - sum(taken[1::2])
    return (sum(x) + lead) // 2
