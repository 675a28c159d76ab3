# LeetCode 3227: Vowels Game in a String
# A move cuts one or more neighbouring letters out of a string. Alice, who starts, must cut an odd
# number of vowels, and Bob an even number, which may be 0. A player who cannot move loses.
# Does Alice win?
from collections.abc import Iterator

FUNCTION = "doesAliceWin"
INPUT = {"s": string("abcdefghijklmnopqrstuvwxyz", 1, 10**5)}
EXAMPLES = [
    example("leetcoder", answer=True),
    example("bbcd", answer=False),
]

ALICE = 0


def start(s: str) -> str:
    return s


def moves(text: str, player: int) -> Iterator[move]:
    parity = 1 if player == ALICE else 0
    for first in range(len(text)):
        vowels = 0
        for last in range(first, len(text)):
            vowels += text[last] in "aeiou"
            if vowels % 2 == parity:
                yield move(text[:first] + text[last + 1 :], label=text[first : last + 1])


def solve(s: str) -> bool:
    # With no vowel Alice cannot move, and with an odd count she cuts everything. Otherwise she
    # cuts one vowel. Bob has to leave an odd count, and then she cuts everything.
    return any(vowel in s for vowel in "aeiou")
