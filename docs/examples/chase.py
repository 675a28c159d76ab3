# A move takes a token along an edge. For each node, does the player who starts there win?
n = size(1, 10**5)
m = size(0, 2 * 10**5)
INPUT = {"n": n, "m": m, "edges": graph(n, m, directed=True)}
ENDLESS = 0


def start(n: int, m: int, edges: list[list[int]]) -> int:
    return 1


def moves(node: int, player: int, edges: list[list[int]]) -> list[int]:
    return [v for u, v in edges if u == node]


def answer(score: int, n: int, m: int, edges: list[list[int]]) -> list[str]:
    names = {1: "Win", 0: "Draw", -1: "Lose"}
    return [names[score_of(node)] for node in range(1, n + 1)]
