import sys

n, m, *ends = map(int, sys.stdin.read().split())
before: list[list[int]] = [[] for _ in range(n + 1)]
left = [0] * (n + 1)
for u, v in zip(ends[::2], ends[1::2]):
    before[v].append(u)
    left[u] += 1
results = ["Draw" if count else "Lose" for count in left]
known = [node for node in range(1, n + 1) if not left[node]]
for node in known:
    for u in before[node]:
        left[u] -= 1
        if results[u] == "Draw" and (results[node] == "Lose" or not left[u]):
            results[u] = "Win" if results[node] == "Lose" else "Lose"
            known.append(u)
print(*results[1:])
