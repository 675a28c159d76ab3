# Mistake: Cat settles for a draw whenever it has one, even if another move would win.
from functools import cache


class Solution:
    def catMouseGame(self, graph: list[list[int]]) -> int:
        @cache
        def result(mouse: int, cat: int, turn: int) -> int:
            if mouse == cat:
                return 2
            if mouse == 0:
                return 1
            if turn == 4 * len(graph):
                return 0
            if turn % 2 == 0:
                results = {result(node, cat, turn + 1) for node in graph[mouse]}
                return 1 if 1 in results else min(results)
            results = {result(mouse, node, turn + 1) for node in graph[cat] if node != 0}
            return 0 if 0 in results else max(results)

        return result(1, 2, 0)
