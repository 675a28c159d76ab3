# Mistake: when the sums are equal, Alice always keeps the left part.
from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        prefix = [0, *accumulate(stoneValue)]

        @cache
        def most(i: int, j: int) -> int:
            best = 0
            for cut in range(i + 1, j):
                left = prefix[cut] - prefix[i]
                right = prefix[j] - prefix[cut]
                best = max(best, left + most(i, cut) if left <= right else right + most(cut, j))
            return best

        return most(0, len(stoneValue))
