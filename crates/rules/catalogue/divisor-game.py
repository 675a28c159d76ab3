# LeetCode 1025: Divisor Game
# A move subtracts from a number one of its divisors, but not the number itself. A player who
# cannot move loses. Does Alice, who starts from n, win?
from collections.abc import Iterator

FUNCTION = "divisorGame"
INPUT = {"n": integer(1, 1000)}
EXAMPLES = [
    example(2, answer=True),
    example(3, answer=False),
]


def start(n: int) -> int:
    return n


def moves(number: int, player: int) -> Iterator[move]:
    for divisor in range(1, number):
        if number % divisor == 0:
            yield move(number - divisor, label=divisor)


def solve(n: int) -> bool:
    # An odd number has only odd divisors, so it leads only to even numbers.
    # From an even number, subtracting 1 hands back an odd one, and play ends on 1.
    return n % 2 == 0
