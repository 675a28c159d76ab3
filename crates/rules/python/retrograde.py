"""The oracle of a game whose states may repeat. It works backwards from the ends.

Every state begins with the score of play that never ends, and each end with its own. Then a state
takes the best score among its moves, again and again, until none changes. A score moves away from
that of endless play only where a player can force an end that is so much better, so this is exact.
"""

from __future__ import annotations

from collections.abc import Hashable

from faults import Wrong
from search import Move, Moves, OverBudget, Search, Stuck

# A state, and the player to move.
Node = tuple[Hashable, int]


class Retrograde(Search):
    def __init__(self, moves: Moves, stuck: Stuck, endless: float) -> None:
        super().__init__(moves, stuck)
        self.endless = endless
        # The first player's score for each node that has been solved.
        self.scores: dict[Node, float] = {}
        # For each node whose score has changed, the number of changes before its last.
        self.settled: dict[Node, int] = {}
        self.changes = 0

    def explore(self, first: Node) -> dict[Node, list[Node]]:
        """The unsolved nodes that play can reach, each with those that its moves lead to."""
        successors: dict[Node, list[Node]] = {}
        waiting = [first]
        while waiting:
            node = state, player = waiting.pop()
            if node in successors or node in self.scores:
                continue
            successors[node] = []
            for move in self.moves(state, player):
                self.moves_made += 1
                if self.moves_made > self.limit:
                    raise OverBudget
                if type(move) is not Move:
                    successors[node].append((move, 1 - player))
                elif move.points:
                    raise Wrong(
                        "with `ENDLESS`, a move may not have points, since a loop could score for "
                        "ever. Keep the points so far in the state, and return them from `stuck`"
                    )
                else:
                    successors[node].append((move.state, player if move.again else 1 - player))
            waiting += successors[node]
        return successors

    def solve(self, successors: dict[Node, list[Node]]) -> None:
        predecessors: dict[Node, list[Node]] = {node: [] for node in successors}
        for node, afters in successors.items():
            for after in afters:
                if after in predecessors:
                    predecessors[after].append(node)
        scores = self.scores
        for node, afters in successors.items():
            state, player = node
            sign = 1 if player == 0 else -1
            scores[node] = self.endless if afters else sign * self.stuck(state, player)
        stale = [node for node, afters in successors.items() if afters]
        while stale:
            changed = []
            for node in stale:
                best = max if node[1] == 0 else min
                score = best(map(scores.__getitem__, successors[node]))
                if score != scores[node]:
                    scores[node] = score
                    self.changes += 1
                    self.settled[node] = self.changes
                    changed.append(node)
            stale = list(dict.fromkeys(before for node in changed for before in predecessors[node]))

    def score(self, state: Hashable, player: int) -> float:
        node = state, player
        if node not in self.scores:
            self.solve(self.explore(node))
        return self.scores[node] if player == 0 else -self.scores[node]

    def distance(self, state: Hashable, player: int) -> int:
        return self.settled.get((state, player), 0)
