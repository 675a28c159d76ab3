class Solution:
    """Its memo packs both ends of a row into four bits each."""

    def stoneGameVII(self, stones: list[int]) -> int:
        memo: dict[int, int] = {}

        def lead(low: int, high: int) -> int:
            key = (low << 4) + high
            if key not in memo and low < high:
                left = sum(stones[low + 1 : high + 1]) - lead(low + 1, high)
                memo[key] = max(left, sum(stones[low:high]) - lead(low, high - 1))
            return memo.get(key, 0)

        return lead(0, len(stones) - 1)
