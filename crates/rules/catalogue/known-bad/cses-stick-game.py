# Mistake: it stops at the first move that is too large, as if the moves were sorted.
n, k = map(int, input().split())
moves = list(map(int, input().split()))
wins = [False] * (n + 1)
for heap in range(1, n + 1):
    for taken in moves:
        if taken > heap:
            break
        if not wins[heap - taken]:
            wins[heap] = True
            break
print("".join("W" if won else "L" for won in wins[1:]))
