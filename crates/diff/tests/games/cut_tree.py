# A move cuts an edge, and what falls off node 1 is gone.
# There is only a brute force, and no `moves`.
from functools import cache

n = size(2, 10**5)
INPUT = {"n": n, "edges": tree(n)}


def solve(n, edges):
    def attached(left):
        reached = {1}
        while more := [e for e in left if len(reached & set(e)) == 1]:
            reached.update(*more)
        return frozenset(e for e in left if e[0] in reached)

    @cache
    def wins(left):
        return any(not wins(attached(left - {e})) for e in left)

    return "Alice" if wins(frozenset(map(tuple, edges))) else "Bob"
