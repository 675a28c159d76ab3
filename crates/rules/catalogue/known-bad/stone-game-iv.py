# Mistake: each player takes the largest square that fits.
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        turns = 0
        while n > 0:
            n -= isqrt(n) ** 2
            turns += 1
        return turns % 2 == 1
