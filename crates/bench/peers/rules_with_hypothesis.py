"""What `check --game either_end.py` does, done with Hypothesis and a memoized minimax.

Takes the paths of the rules and of a solution, a number of cases and the most stones. Prints the
number of cases that it ran, and the stones of its final counterexample or 0.
"""

import contextlib
import runpy
import sys
from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


class Move(NamedTuple):
    state: Hashable
    points: int = 0
    label: str = ""


def stones(item: st.SearchStrategy[int], shortest: int, _: int) -> st.SearchStrategy[list[int]]:
    return st.lists(item, min_size=shortest, max_size=int(sys.argv[4]))


RULES = runpy.run_path(sys.argv[1], {"move": Move, "integer": st.integers, "array": stones})
SOLUTION = runpy.run_path(sys.argv[2])["Solution"]()
compared = failed = 0


@cache
def score(state: Hashable, player: int) -> int:
    leads = [it.points - score(it.state, 1 - player) for it in RULES["moves"](state, player)]
    return int(max(leads) if leads else RULES["stuck"](state, player))


@settings(
    max_examples=int(sys.argv[3]),
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(RULES["INPUT"]["stones"])
def agrees(row: list[int]) -> None:
    global compared, failed
    compared += 1
    if SOLUTION.stoneGameVII(row[:]) != RULES["answer"](score(RULES["start"](row), 0), row):
        failed = len(row)
        raise AssertionError


with contextlib.suppress(AssertionError):
    agrees()
print(compared, failed)
