class Solution:
    """Its memo knows a row only by its length and its two ends."""

    def stoneGameVII(self, stones: list[int]) -> int:
        memo: dict[tuple[int, int, int], int] = {}

        def lead(row: list[int]) -> int:
            key = len(row), row[0], row[-1]
            if key not in memo and len(row) > 1:
                memo[key] = max(sum(rest) - lead(rest) for rest in (row[1:], row[:-1]))
            return memo.get(key, 0)

        return lead(stones)
