# LeetCode 1686: Stone Game VI
# A move takes any stone. Stone i scores aliceValues[i] for Alice, who starts, and bobValues[i] for
# Bob. The answer is 1 if Alice ends with more, -1 if Bob does, and 0 for a tie.
from collections.abc import Iterator

FUNCTION = "stoneGameVI"
n = size(1, 10**5)
INPUT = {"aliceValues": array(integer(1, 100), n), "bobValues": array(integer(1, 100), n)}
EXAMPLES = [
    example([1, 3], [2, 1], answer=1),
    example([1, 2], [3, 1], answer=0),
    example([2, 4, 3], [1, 6, 7], answer=-1),
]

# For each stone that is left, its worth to Alice and to Bob.
Stones = tuple[tuple[int, int], ...]


def start(aliceValues: list[int], bobValues: list[int]) -> Stones:
    return tuple(sorted(zip(aliceValues, bobValues)))


def moves(stones: Stones, player: int) -> Iterator[move]:
    for i, stone in enumerate(stones):
        yield move(stones[:i] + stones[i + 1 :], points=stone[player], label=stone)


def stuck(stones: Stones, player: int) -> int:
    return 0


def answer(score: int, aliceValues: list[int], bobValues: list[int]) -> int:
    return 1 if score > 0 else -1 if score < 0 else 0


def solve(aliceValues: list[int], bobValues: list[int]) -> int:
    # Count every stone as Bob's at first. Each one that Alice takes then shifts the lead by the
    # sum of its two values, so both players take the stone with the greatest sum.
    shifts = sorted((alice + bob for alice, bob in zip(aliceValues, bobValues)), reverse=True)
    lead = sum(shifts[::2]) - sum(bobValues)
    return (lead > 0) - (lead < 0)
