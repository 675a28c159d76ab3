"""What `check --profile small` does for the solution in right.py, done with Hypothesis.

Takes the solution's path and a number of cases, and prints the seconds that a case took.
"""

import runpy
import sys
import time
from functools import cache
from string import ascii_lowercase
from typing import List  # noqa: UP035 - LeetCode's judge supplies this name

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

SOLUTION = runpy.run_path(sys.argv[1], {"List": List})["Solution"]()  # noqa: UP006
WORDS = st.text(ascii_lowercase, min_size=1, max_size=4)
compared = 0


def minimax(lists: tuple[list[str], list[str]]) -> bool:
    @cache
    def wins(player: int, last: str) -> bool:
        replies = (w for w in lists[1 - player] if w > last and ord(w[0]) - ord(last[0]) <= 1)
        return not any(wins(1 - player, reply) for reply in replies)

    return wins(0, lists[0][0])


@settings(
    max_examples=int(sys.argv[2]),
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(WORDS, min_size=2, max_size=16, unique=True), st.integers(0, 1000))
def agrees(words: list[str], cut: int) -> None:
    global compared
    compared += 1
    cut = 1 + cut % (len(words) - 1)
    a, b = sorted(words[:cut]), sorted(words[cut:])
    assert SOLUTION.canAliceWin(a[:], b[:]) == minimax((a, b))


start = time.perf_counter()
agrees()
print((time.perf_counter() - start) / compared)
