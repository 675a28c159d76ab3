# Mistake: both players greedily take the larger end.
from collections import deque


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        row = deque(piles)
        stones = [0, 0]
        for turn in range(len(piles)):
            stones[turn % 2] += row.popleft() if row[0] > row[-1] else row.pop()
        return stones[0] > stones[1]
