# LeetCode 1927: Sum Game
# A move replaces any "?" in a string of even length by a digit. At the end Bob wins if the digits
# of the two halves have equal sums, and Alice wins if not. Does Alice, who starts, win?
from collections.abc import Iterator

FUNCTION = "sumGame"
half = size(1, 5 * 10**4)
INPUT = {"num": string("0123456789?", 2 * half)}
EXAMPLES = [
    example("5023", answer=False),
    example("25??", answer=True),
    example("?3295???", answer=False),
]

ALICE = 0
BOB = 1

# All that the rules ask of a half: the sum of its digits, and its count of "?".
Half = tuple[int, int]


def summary(text: str) -> Half:
    return sum(int(letter) for letter in text if letter != "?"), text.count("?")


def start(num: str) -> tuple[Half, Half]:
    middle = len(num) // 2
    return summary(num[:middle]), summary(num[middle:])


def moves(halves: tuple[Half, Half], player: int) -> Iterator[move]:
    left, right = halves
    left_sum, left_blanks = left
    right_sum, right_blanks = right
    for digit in range(10):
        if left_blanks:
            yield move(((left_sum + digit, left_blanks - 1), right), label=f"{digit} on the left")
        if right_blanks:
            yield move((left, (right_sum + digit, right_blanks - 1)), label=f"{digit} on the right")


def stuck(halves: tuple[Half, Half], player: int) -> int:
    (left_sum, _), (right_sum, _) = halves
    winner = BOB if left_sum == right_sum else ALICE
    return 1 if player == winner else -1


def solve(num: str) -> bool:
    # Bob can copy a digit into the other half, or answer it with 9 less that digit in the same
    # half, so he can make each "?" count as 4.5. If the halves differ at that rate, Alice widens
    # the gap with 0s and 9s. Values are doubled here, to keep them whole.
    values = [9 if letter == "?" else 2 * int(letter) for letter in num]
    return 2 * sum(values[: len(num) // 2]) != sum(values)
