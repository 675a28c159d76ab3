# Mistake: the memo knows a stretch only by its length and its sum.
class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        memo: dict[tuple[int, int], int] = {}

        def lead(i: int, j: int, total: int) -> int:
            if i == j:
                return 0
            if (j - i, total) not in memo:
                without_left = total - stones[i]
                without_right = total - stones[j]
                memo[j - i, total] = max(
                    without_left - lead(i + 1, j, without_left),
                    without_right - lead(i, j - 1, without_right),
                )
            return memo[j - i, total]

        return lead(0, len(stones) - 1, sum(stones))
