class Solution:
    def canAliceWin(self, a: List[str], b: List[str]) -> bool:
        """Both players always play their smallest legal word."""
        hands = [iter(a), iter(b)]
        last, mover = next(hands[0]), 1
        while True:
            for word in hands[mover]:
                if word > last:
                    break
            else:
                return mover == 1
            if ord(word[0]) - ord(last[0]) > 1:
                return mover == 1
            last, mover = word, 1 - mover
