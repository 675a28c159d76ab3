from itertools import accumulate


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        sums, leads = [0, *accumulate(stones)], [0] * len(stones)
        for width in range(2, len(stones) + 1):
            leads = [
                max(
                    sums[at + width] - sums[at + 1] - leads[at + 1],
                    sums[at + width - 1] - sums[at] - leads[at],
                )
                for at in range(len(leads) - 1)
            ]
        return leads[0]
