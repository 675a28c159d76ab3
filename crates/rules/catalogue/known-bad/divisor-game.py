# Mistake: the search for divisors starts at 2, and 1 is tried only for the number 2.
class Solution:
    def divisorGame(self, n: int) -> bool:
        wins = [False, False, True]
        for number in range(3, n + 1):
            divisors = [d for d in range(2, number) if number % d == 0]
            wins.append(any(not wins[number - d] for d in divisors))
        return wins[n]
