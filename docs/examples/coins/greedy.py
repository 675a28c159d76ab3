def firstTotal(coins: list[int]) -> int:
    """Wrong: the greater end is not always the better one."""
    taken = [coins.pop(0 if coins[0] > coins[-1] else -1) for _ in range(len(coins))]
    return sum(taken[::2])
