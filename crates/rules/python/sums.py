"""Games that fall into independent parts: the rules of the whole sum, from those of one part."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from faults import Wrong, show
from search import Move, Moves


class Parts(tuple[Hashable, ...]):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"parts({', '.join(map(repr, self))})"


def parts(*states: Hashable) -> Parts:
    return Parts(states)


def each_part(state: Hashable) -> Iterable[Hashable]:
    if type(state) is not Parts:
        return (state,)
    if Parts in map(type, state):
        return [part for inner in state for part in each_part(inner)]
    return state


def whole(states: Iterable[Any]) -> Parts:
    """The order of parts makes no difference, so they are sorted."""
    states = list(states)
    try:
        return Parts(sorted(states))
    except TypeError:
        return Parts(sorted(states, key=repr))


def state_after(move: Move) -> Hashable:
    if move.points or move.again:
        raise Wrong(
            "with `parts`, a move has neither points nor `again`; "
            "for such a game, keep all its parts in one state"
        )
    return move.state


def moves_of_the_sum(moves_of_a_part: Moves) -> Moves:
    def moves(state: Parts, player: int) -> Iterator[Hashable]:
        for index, part in enumerate(state):
            others = state[:index] + state[index + 1 :]
            for move in moves_of_a_part(part, player):
                if type(move) is Move:
                    yield Move(whole((*others, *each_part(state_after(move)))), label=move.label)
                else:
                    yield whole((*others, *each_part(move)))

    return moves


def change(before: Hashable, after: Hashable) -> str | None:
    """What a move in a sum has made of one part. The whole sum is too long to show at each turn."""
    if type(before) is not Parts:
        return None
    old, new = Counter(each_part(before)), Counter(each_part(after))
    lost, made = (" + ".join(map(show, some.elements())) for some in (old - new, new - old))
    return f"{lost} -> {made or 'nothing'}"
