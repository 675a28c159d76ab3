def best(row: list[int]) -> int:
    return sum(row) - min(best(row[1:]), best(row[:-1])) if row else 0


input()
print(best([int(coin) for coin in input().split()]))
