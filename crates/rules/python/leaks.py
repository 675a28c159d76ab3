"""Finds state that leaks from one case into another.

A memo may serve several cases only if a state has the same moves in all of them. Rules that keep an
input in a global variable break that. So some states are kept as witnesses, and asked again after
later inputs have been started. Once one changes its story, no memo is shared any more. If the same
state then comes up in two cases with different moves, the rules are at fault.
"""

from __future__ import annotations

from collections.abc import Hashable
from itertools import islice
from typing import Any

from faults import Wrong, show
from rulebook import Rulebook, checked
from search import Moves, Stuck

# A state with more moves than this is no witness.
MOST_MOVES = 40
# The states that are looked at in one case, and the witnesses that are kept of all cases.
WALK = 8
MOST_WITNESSES = 32
MOST_SEEN = 20_000
# After the first few inputs, one witness is asked again once in so many.
INPUTS_A_WITNESS = 8

ADVICE = (
    "state leaks from one case into the next. Keep no input in a global variable: put it in the "
    "state, or name it as a parameter, as in `def moves(state, player, {name})`"
)


class Leaks:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.may_share = True
        self.witnesses: list[tuple[Moves, Stuck, Hashable, int, object]] = []
        self.turn = 0
        self.inputs = 0
        # What followed a state when it last came up, and in which input.
        self.seen: dict[Hashable, tuple[object, list[Any]]] = {}

    def check(self, start: Hashable, values: list[Any], is_thorough: bool = False) -> None:
        """To be called once an input has been started."""
        self.inputs += 1
        if is_thorough or self.inputs % INPUTS_A_WITNESS == 0:
            for _ in self.witnesses if is_thorough else self.witnesses[:1]:
                self.may_share = self.may_share and self.next_witness_holds()
        if is_thorough or not self.may_share:
            self.walk(start, values)

    def next_witness_holds(self) -> bool:
        self.turn += 1
        moves, stuck, state, player, then = self.witnesses[self.turn % len(self.witnesses)]
        try:
            return outlook(moves, stuck, state, player) == then
        except Exception:  # It raised none when it became a witness.
            return False

    def walk(self, start: Hashable, values: list[Any]) -> None:
        """Looks at the first states of a game, and at those along one line to its end."""
        moves = checked(self.book.moves(values))
        stuck = self.book.stuck(values)
        passed = repr(self.book.passed_values(values))
        state, player = start, 0
        for step in range(WALK):
            now = outlook(moves, stuck, state, player)
            if now is None:
                return
            then, other = self.seen.get((state, player, passed), (now, values))
            if then != now:
                raise Wrong(self.conflict(state, values, other), self.book.line_of("moves"))
            if len(self.seen) < MOST_SEEN:
                self.seen[state, player, passed] = now, values
            made = list(moves(state, player))
            if self.may_share and (step == 0 or not made):
                self.witnesses.append((moves, stuck, state, player, now))
                del self.witnesses[:-MOST_WITNESSES]
            if not made:
                return
            move = made[-step % len(made)]
            state, player = move.state, player if move.again else 1 - player

    def conflict(self, state: Hashable, values: list[Any], other: list[Any]) -> str:
        pairs = list(zip(self.book.parameters, values, other))
        name, _, value = next((pair for pair in pairs[::-1] if pair[1] != pair[2]), pairs[-1])
        earlier = f"the state {show(state)} played differently when {name} was {show(value)}"
        return f"{earlier}, so {ADVICE.format(name=name)}"


def outlook(moves: Moves, stuck: Stuck, state: Hashable, player: int) -> object:
    """All that the rules say of a state, unless that is too much."""
    made = list(islice(moves(state, player), MOST_MOVES + 1))
    if len(made) > MOST_MOVES:
        return None
    return {(move.state, move.points, move.again) for move in made} or stuck(state, player)
