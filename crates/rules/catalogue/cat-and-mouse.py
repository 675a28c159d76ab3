# LeetCode 913: Cat and Mouse
# Mouse starts on node 1 of a graph and moves first, and Cat starts on node 2. A move follows one
# edge, but Cat may not enter the hole, node 0. Mouse wins in the hole, and Cat wins when the two
# meet. The answer is 1 if Mouse wins, 2 if Cat wins, and 0 for a draw.
# A repeated position is a draw. A player who can force a win needs no repeat for it, so this is
# the same as to call endless play a draw.
from collections.abc import Iterator

FUNCTION = "catMouseGame"
nodes = size(3, 50)
edges = size(2, 50 * 49 // 2)
INPUT = {"graph": graph(nodes, edges, first=0, form="adjacency")}
ENDLESS = 0
EXAMPLES = [
    example([[2, 5], [3], [0, 4, 5], [1, 4, 5], [2, 3], [0, 2, 3]], answer=0),
    example([[1, 3], [0], [3], [0, 2]], answer=1),
]

MOUSE = 0
CAT = 1
HOLE = 0

# Mouse's node and Cat's.
State = tuple[int, int]


def valid(graph: list[list[int]]) -> bool:
    return all(graph) and graph[2] != [HOLE]


def start(graph: list[list[int]]) -> State:
    return 1, 2


def moves(state: State, player: int, graph: list[list[int]]) -> Iterator[State]:
    mouse, cat = state
    if mouse in (HOLE, cat):
        return
    if player == MOUSE:
        yield from ((node, cat) for node in graph[mouse])
    else:
        yield from ((mouse, node) for node in graph[cat] if node != HOLE)


def stuck(state: State, player: int) -> int:
    mouse, _ = state
    winner = MOUSE if mouse == HOLE else CAT
    return 1 if player == winner else -1


def answer(score: int, graph: list[list[int]]) -> int:
    return {1: 1, -1: 2, 0: 0}[score]


def solve(graph: list[list[int]]) -> int:
    # With Mouse to move from node m, it wins if Cat is in escapes[m] and loses if Cat is in
    # catches[m]. Each round adds the wins that take a move longer. When a round adds none,
    # neither side can force a win from any other position.
    places = set(range(1, len(graph)))
    steps = {cat: set(graph[cat]) & places for cat in places}
    escapes: dict[int, set[int]] = {mouse: set() for mouse in places}
    catches = {mouse: {mouse} for mouse in places}
    while True:
        # The same with Cat to move.
        safe = {0: places}
        fatal: dict[int, set[int]] = {0: set()}
        for mouse in places:
            safe[mouse] = {cat for cat in places - {mouse} if steps[cat] <= escapes[mouse]}
            fatal[mouse] = {cat for cat in places if cat == mouse or steps[cat] & catches[mouse]}
        before = dict(escapes), dict(catches)
        for mouse in places:
            escapes[mouse] = set.union(*(safe[to] for to in graph[mouse])) - {mouse}
            catches[mouse] = set.intersection(*(fatal[to] for to in graph[mouse])) | {mouse}
        if (escapes, catches) == before:
            return 1 if 2 in escapes[1] else 2 if 2 in catches[1] else 0
