"""The largest heaps that plain minimax and Grundy numbers each follow within a million moves.

It takes the catalogue's games that have `parts`, without their limits.
"""

import sys
from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path
from typing import Any

RULES = Path(__file__).parents[2] / "rules"
sys.path.insert(0, str(RULES / "python"))

from grundy import Grundy  # noqa: E402
from negamax import Negamax  # noqa: E402
from search import OverBudget, Search  # noqa: E402
from sums import moves_of_the_sum, parts, whole  # noqa: E402

MOVES = 1_000_000
# The most that Game of Nim has.
HEAPS = 7
STARTS: dict[str, Callable[[int], list[Any]]] = {
    "cses-grundys-game": lambda heap: [heap],
    "cses-nim-game-i": lambda heap: [heap] * HEAPS,
    "cses-nim-game-ii": lambda heap: [heap] * HEAPS,
    "flip-game-ii": lambda heap: ["+" * heap],
    "game-of-nim": lambda heap: [heap] * HEAPS,
}


def largest(new_search: Callable[[], Search], start: Callable[[int], list[Any]]) -> int:
    def is_too_large(heap: int) -> bool:
        search = new_search()
        search.limit = MOVES
        try:
            search.score(whole(start(heap)), 0)
        except OverBudget:
            return True
        return False

    beyond = 2
    while not is_too_large(beyond):
        beyond *= 2
    heaps = range(beyond // 2, beyond, max(1, beyond // 32))
    return heaps[bisect_left(heaps, True, key=is_too_large) - 1]


def compare(game: str) -> None:
    names: dict[str, Any] = dict.fromkeys(
        ["array", "example", "integer", "size", "string", "tests"], lambda *_, **__: 0
    )
    names["parts"] = parts
    exec((RULES / "catalogue" / f"{game}.py").read_text(), names)
    of_the_sum = moves_of_the_sum(names["moves"])
    plain = largest(lambda: Negamax(of_the_sum, lambda *_: -1), STARTS[game])
    by_parts = largest(lambda: Grundy(of_the_sum, lambda *_: -1, names["moves"]), STARTS[game])
    print(f"{game:20}{plain:>8}{by_parts:>10}{by_parts / plain:10.0f} x", flush=True)


for name in STARTS:
    compare(name)
