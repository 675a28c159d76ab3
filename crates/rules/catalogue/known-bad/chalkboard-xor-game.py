# Mistake: a lone number is taken to lose, even if it is 0.
from functools import reduce
from operator import xor


class Solution:
    def xorGame(self, nums: list[int]) -> bool:
        if len(nums) == 1:
            return False
        return reduce(xor, nums) == 0 or len(nums) % 2 == 0
