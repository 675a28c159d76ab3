# Mistake: a move that would go past the end of the row is allowed, and scores nothing.
class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            lead[i] = max(
                sum(stoneValue[i:end]) - lead[end] if end <= n else 0 for end in range(i + 1, i + 4)
            )
        return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"
