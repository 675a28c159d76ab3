# LeetCode 464: Can I Win
# The players share the numbers from 1 to maxChoosableInteger, and a move adds an unused one to a
# common total. Whoever brings the total to desiredTotal or more wins. Can the first player force
# a win?
# The statement is silent on numbers that run out first. Here nobody wins, so the answer is false.
from collections.abc import Iterator
from functools import cache

FUNCTION = "canIWin"
INPUT = {"maxChoosableInteger": integer(1, 20), "desiredTotal": integer(0, 300)}
EXAMPLES = [
    example(10, 11, answer=False),
    example(10, 0, answer=True),
    example(10, 1, answer=True),
]

# The unused numbers, and what the total still lacks.
State = tuple[tuple[int, ...], int]


def start(maxChoosableInteger: int, desiredTotal: int) -> State:
    return tuple(range(1, maxChoosableInteger + 1)), desiredTotal


def moves(state: State, player: int) -> Iterator[move]:
    unused, lacking = state
    for i, number in enumerate(unused):
        if number >= lacking:
            # A win is worth a point, and ends the game.
            yield move(((), 0), points=1, label=number)
        else:
            yield move((unused[:i] + unused[i + 1 :], lacking - number), label=number)


def stuck(state: State, player: int) -> int:
    return 0


def solve(maxChoosableInteger: int, desiredTotal: int) -> bool:
    # If the total can be reached there is no draw, and a player wins just when some number
    # leaves the opponent lost. All positions are worked on at once: in each long integer here,
    # bit s stands for the position whose used numbers are the bits of s.
    numbers = range(1, maxChoosableInteger + 1)
    if desiredTotal == 0 or desiredTotal > sum(numbers):
        return desiredTotal == 0

    # To use a number moves a position this many bits up.
    shift = {number: 1 << (number - 1) for number in numbers}

    @cache
    def summing_below(limit: int, highest: int) -> int:
        if highest == 0:
            return int(limit > 0)
        with_highest = summing_below(limit - highest, highest - 1) << shift[highest]
        return summing_below(limit, highest - 1) | with_highest

    # For each number, the positions in which it is unused.
    without: dict[int, int] = {}
    for number in numbers:
        without = {old: bits | bits << shift[number] for old, bits in without.items()}
        without[number] = (1 << shift[number]) - 1

    # After k rounds, every position with at most k unused numbers is right.
    in_play = summing_below(desiredTotal, maxChoosableInteger)
    won = 0
    for _ in numbers:
        lost = ~won
        won = 0
        for number in numbers:
            won |= (lost >> shift[number]) & without[number] & in_play
    return won & 1 == 1
