# Mistake: with an odd count of multiples of 3, a gap of two is taken to be enough.
class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1
        if counts[0] % 2 == 0:
            return counts[1] > 0 and counts[2] > 0
        return abs(counts[1] - counts[2]) >= 2
