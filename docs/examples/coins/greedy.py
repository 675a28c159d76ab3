# Wrong: the greater end is not always the better one.
input()
row = [int(coin) for coin in input().split()]
taken = [row.pop(0 if row[0] > row[-1] else -1) for _ in range(len(row))]
print(sum(taken[::2]))
