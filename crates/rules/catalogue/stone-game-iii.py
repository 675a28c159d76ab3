# LeetCode 1406: Stone Game III
# A move takes the first 1, 2 or 3 stones of a row, and scores their values. Alice starts.
# Who ends with the greater score?
from collections.abc import Iterator

FUNCTION = "stoneGameIII"
INPUT = {"stoneValue": array(integer(-1000, 1000), 1, 5 * 10**4)}
EXAMPLES = [
    example([1, 2, 3, 7], answer="Bob"),
    example([1, 2, 3, -9], answer="Alice"),
    example([1, 2, 3, 6], answer="Tie"),
]


def start(stoneValue: list[int]) -> int:
    # The row can be long, so a state is only the count of stones that are gone.
    return 0


def moves(gone: int, player: int, stoneValue: list[int]) -> Iterator[move]:
    for count in (1, 2, 3):
        if gone + count <= len(stoneValue):
            yield move(gone + count, points=sum(stoneValue[gone : gone + count]), label=count)


def stuck(gone: int, player: int) -> int:
    return 0


def answer(score: int, stoneValue: list[int]) -> str:
    return "Alice" if score > 0 else "Bob" if score < 0 else "Tie"


def solve(stoneValue: list[int]) -> str:
    # Of each tail of the row, the mover gets all but what the opponent gets of one of the next
    # three tails. `most` holds those three amounts.
    total = 0
    most = [0, 0, 0]
    for value in reversed(stoneValue):
        total += value
        most = [total - min(most), most[0], most[1]]
    alice = most[0]
    bob = total - alice
    return "Tie" if alice == bob else "Alice" if alice > bob else "Bob"
