# Mistake: it takes the parity of the sum for the XOR, which is only its lowest bit.
class Solution:
    def nimGame(self, piles: list[int]) -> bool:
        return sum(piles) % 2 == 1
