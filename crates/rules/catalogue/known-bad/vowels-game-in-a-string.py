# Mistake: "u" is missing from the vowels.
class Solution:
    def doesAliceWin(self, s: str) -> bool:
        return any(letter in "aeio" for letter in s)
