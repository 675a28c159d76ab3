# Wrong: it reads each edge as if it pointed away from node 1.
import sys

sys.setrecursionlimit(10**6)
n = int(input())
children: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    children[u].append(v)


def wins(node: int) -> bool:
    return not all(map(wins, children[node]))


print("Alice" if wins(1) else "Bob")
