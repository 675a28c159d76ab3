def firstTotal(coins: list[int]) -> int:
    if not coins:
        return 0
    return sum(coins) - min(firstTotal(coins[1:]), firstTotal(coins[:-1]))
