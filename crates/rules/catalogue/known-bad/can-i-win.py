# Mistake: it forgets that nobody wins when the numbers run out.
from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        @cache
        def wins(used: int, lacking: int) -> bool:
            for number in range(maxChoosableInteger, 0, -1):
                if used >> number & 1:
                    continue
                if number >= lacking or not wins(used | 1 << number, lacking - number):
                    return True
            return False

        return wins(0, desiredTotal)
