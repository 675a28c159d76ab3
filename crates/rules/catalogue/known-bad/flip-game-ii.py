# Mistake: it counts the pairs that fit, as if the length of the game were fixed.
class Solution:
    def canWin(self, currentState: str) -> bool:
        runs = currentState.split("-")
        return sum((len(run) + 1) // 3 for run in runs) % 2 == 1
