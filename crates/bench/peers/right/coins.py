def firstTotal(coins: list[int]) -> int:
    # A peak and its neighbours act as one coin, and in a row with no peak the greedy is right.
    row: list[int] = []
    for coin in coins:
        row.append(coin)
        while len(row) >= 3 and row[-3] <= row[-2] >= row[-1]:
            row[-3:] = [row[-3] - row[-2] + row[-1]]
    row.sort(reverse=True)
    return (sum(coins) + sum(row[::2]) - sum(row[1::2])) // 2
