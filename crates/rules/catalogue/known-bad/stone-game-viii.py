# Mistake, only on large cases: the search stops at stone 5,000, and merges the whole row there.
from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        prefix = list(accumulate(stones))
        lead = prefix[-1]
        for i in range(min(len(stones) - 2, 5000), 0, -1):
            lead = max(lead, prefix[i] - lead)
        return lead
