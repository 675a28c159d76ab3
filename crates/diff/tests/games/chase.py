# A token moves along the edges of a graph, and whoever cannot move loses.
# Who wins from node 1, if anyone?
n, m = size(1, 10**5), size(0, 2 * 10**5)
INPUT = {"n": n, "m": m, "edges": graph(n, m, directed=True)}
ENDLESS = 0


def start(n, m, edges):
    return 1


def moves(node, player, edges):
    return [v for u, v in edges if u == node]


def answer(score, n, m, edges):
    return ["Lose", "Draw", "Win"][score + 1]
