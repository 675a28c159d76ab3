# A token starts on node 1 of a tree. A move follows an edge, but never back.
n = size(2, 10**5)
INPUT = {"n": n, "edges": tree(n)}

# The token's node, and the one that it came from.
State = tuple[int, int]


def start(n: int, edges: list[list[int]]) -> State:
    return 1, 0


def moves(state: State, player: int, edges: list[list[int]]) -> list[State]:
    node, previous = state
    neighbours = [u + v - node for u, v in edges if node in (u, v)]
    return [(to, node) for to in neighbours if to != previous]


def stdout(first_wins: bool) -> str:
    return "Alice" if first_wins else "Bob"
