# Mistake, only on large cases: the period is guessed from the first six answers, and is one out.
class Solution:
    def findGameWinner(self, n: int) -> bool:
        return n % 7 != 1
