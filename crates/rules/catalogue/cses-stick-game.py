# CSES 1729: Stick Game
# A move takes p[j] sticks from a heap, for any j, and whoever empties the heap wins. For each heap
# from 1 to n sticks, print W if the first player wins and L if not.
from collections import defaultdict

n = size(1, 10**6)
k = size(1, 100)
INPUT = {"n": n, "k": k, "p": array(integer(1, n), k, distinct=True)}
EXAMPLES = [example(10, 3, [1, 3, 4], answer="WLWWWWLWLW")]


def valid(n: int, k: int, p: list[int]) -> bool:
    return 1 in p


def start(n: int, k: int, p: list[int]) -> int:
    return n


def moves(heap: int, player: int, p: list[int]) -> list[move]:
    return [move(heap - taken, label=taken) for taken in p if taken <= heap]


def answer(score: int, n: int, k: int, p: list[int]) -> str:
    return "".join("W" if score_of(heap) > 0 else "L" for heap in range(1, n + 1))


def solve(n: int, k: int, p: list[int]) -> str:
    # A sieve: a heap wins just if it lies some p[j] above a losing one. Bit i of `won` marks the
    # heap i above the present one. To keep that integer short, long moves are marked once for a
    # whole block of heaps, and the marks wait in `later` until their block comes up.
    width = 256
    short_moves = sum(1 << taken for taken in p if taken < width)
    long_moves = [divmod(taken, width) for taken in p if taken >= width]
    later: defaultdict[int, int] = defaultdict(int)
    letters = []
    won = 0
    for block in range(n // width + 1):
        won |= later.pop(block, 0)
        lost = 0
        for offset in range(width):
            if won & 1:
                letters.append("W")
            else:
                letters.append("L")
                lost |= 1 << offset
                won |= short_moves
            won >>= 1
        for blocks, shift in long_moves:
            later[block + blocks] |= lost << shift
    return "".join(letters[1 : n + 1])
