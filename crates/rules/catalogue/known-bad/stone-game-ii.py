# Mistake: M becomes X, so it can shrink again.
from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        @cache
        def most(i: int, m: int) -> int:
            if i + 2 * m >= len(piles):
                return sum(piles[i:])
            return sum(piles[i:]) - min(most(i + x, x) for x in range(1, 2 * m + 1))

        return most(0, 1)
