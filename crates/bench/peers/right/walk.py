n = int(input())
neighbours: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    neighbours[u].append(v)
    neighbours[v].append(u)
steps = [(1, 0)]
for node, previous in steps:
    steps += [(to, node) for to in neighbours[node] if to != previous]
wins = [False] * (n + 1)
for node, previous in reversed(steps):
    wins[previous] |= not wins[node]
print("Alice" if wins[1] else "Bob")
