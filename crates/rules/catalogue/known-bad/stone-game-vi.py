# Mistake, only on large cases: the sort key has four digits for an index that can need five.
class Solution:
    def stoneGameVI(self, aliceValues: list[int], bobValues: list[int]) -> int:
        keys = [(aliceValues[i] + bobValues[i]) * 10_000 + i for i in range(len(aliceValues))]
        order = [key % 10_000 for key in sorted(keys, reverse=True)]
        alice = sum(aliceValues[i] for i in order[::2])
        bob = sum(bobValues[i] for i in order[1::2])
        return (alice > bob) - (alice < bob)
