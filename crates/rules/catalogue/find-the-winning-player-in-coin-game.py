# LeetCode 3222: Find the Winning Player in Coin Game
# There are x coins worth 75 and y coins worth 10. A move takes coins that are worth exactly 115,
# and a player who cannot move loses. Alice starts. Who wins?
from collections.abc import Iterator

FUNCTION = "winningPlayer", "losingPlayer"
INPUT = {"x": integer(1, 100), "y": integer(1, 100)}
EXAMPLES = [
    example(2, 7, answer="Alice"),
    example(4, 11, answer="Bob"),
]


def start(x: int, y: int) -> tuple[int, int]:
    return x, y


def moves(coins: tuple[int, int], player: int) -> Iterator[tuple[int, int]]:
    x, y = coins
    for large in range(x + 1):
        small, remainder = divmod(115 - 75 * large, 10)
        if remainder == 0 and 0 <= small <= y:
            yield x - large, y - small


def answer(score: int, x: int, y: int) -> str:
    return "Alice" if score > 0 else "Bob"


def solve(x: int, y: int) -> str:
    # Only 75 + 4 * 10 makes 115, so the number of moves is fixed.
    return "Alice" if min(x, y // 4) % 2 == 1 else "Bob"
