"""Lists every state of a game and every move, so that the hunt can measure it."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import islice
from typing import Any

from search import Move, Moves, Stuck

# JSON has no infinity.
GREATEST = 1e300


def game_graph(moves: Moves, stuck: Stuck, start: Hashable, most: int) -> dict[str, Any] | None:
    """States are numbered from the start on. A game of more than `most` moves has no graph."""
    nodes = [(start, 0)]
    numbers: tuple[dict[Hashable, int], ...] = ({start: 0}, {})
    successors: list[list[int | None]] = []
    points = []
    ends = []
    for state, player in nodes:
        made = list(islice(moves(state, player), most + 1))
        # Most moves are plain states that have a number already, and this finds those fastest.
        afters = list(map(numbers[1 - player].get, made))
        for index in [index for index, number in enumerate(afters) if number is None]:
            after, mover = made[index], 1 - player
            if type(after) is Move:
                if after.points:
                    points.append((len(successors), index, finite(after.points)))
                mover = player if after.again else mover
                after = after.state
            afters[index] = numbers[mover].setdefault(after, len(nodes))
            if afters[index] == len(nodes):
                nodes.append((after, mover))
        most -= len(afters)
        if most < 0:
            return None
        if not afters:
            ends.append((len(successors), finite(stuck(state, player))))
        successors.append(afters)
    players = [player for _, player in nodes]
    return {"players": players, "successors": successors, "points": points, "ends": ends}


def finite(number: float) -> float:
    return float(max(-GREATEST, min(number, GREATEST)))
