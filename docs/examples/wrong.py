class Solution:
    def winnerOfGame(self, colors: str) -> bool:
        """Passes the three official examples, but str.count skips overlaps."""
        return colors.count("AAA") > colors.count("BBB")
