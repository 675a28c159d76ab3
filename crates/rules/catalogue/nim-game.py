# LeetCode 292: Nim Game
# A move takes 1, 2 or 3 stones from a heap of n, and whoever empties the heap wins.
# Does the first player win?
FUNCTION = "canWinNim"
INPUT = {"n": integer(1, 2**31 - 1)}
EXAMPLES = [
    example(4, answer=False),
    example(1, answer=True),
    example(2, answer=True),
]


def start(n: int) -> int:
    return n


def moves(heap: int, player: int) -> list[move]:
    return [move(heap - taken, label=taken) for taken in (1, 2, 3) if taken <= heap]


def solve(n: int) -> bool:
    # No move leads from one multiple of 4 to another, and any other heap can be cut down to one.
    return n % 4 != 0
