# Mistake: it rounds away the half that is left over when the count of "?" is odd.
class Solution:
    def sumGame(self, num: str) -> bool:
        left = num[: len(num) // 2]
        right = num[len(num) // 2 :]
        gap = sum(map(int, left.replace("?", ""))) - sum(map(int, right.replace("?", "")))
        blanks = right.count("?") - left.count("?")
        return gap != int(blanks / 2) * 9
