# LeetCode 2005: Subtree Removal Game with Fibonacci Tree
# T(0) is empty, T(1) is one node, and T(k) is a root with the subtrees T(k - 2) and T(k - 1).
# A move deletes a node of T(n) with all that is below it. Whoever has to delete the root loses,
# so here a player with only the root left has no move. Does Alice, who starts, win?
from collections.abc import Iterator
from typing import Union

FUNCTION = "findGameWinner"
INPUT = {"n": integer(1, 100)}
EXAMPLES = [
    example(3, answer=True),
    example(1, answer=False),
    example(2, answer=True),
]

# A root's two subtrees. T(100) is too large to write out, so k stands for an untouched T(k).
Tree = Union[int, tuple["Tree", "Tree"]]
EMPTY = 0


def start(n: int) -> Tree:
    return n


def moves(root: Tree, player: int) -> Iterator[Tree]:
    left, right = (max(root - 2, EMPTY), root - 1) if isinstance(root, int) else root
    if left != EMPTY:
        yield EMPTY, right
        yield from ((rest, right) for rest in moves(left, player))
    if right != EMPTY:
        yield left, EMPTY
        yield from ((left, rest) for rest in moves(right, player))


def solve(n: int) -> bool:
    # This is Hackenbush on a tree. By the colon principle, the Grundy value of a subtree that may
    # be deleted whole is 1 more than the XOR of the values of its own subtrees.
    values = [0, 1]
    while len(values) <= n:
        values.append((values[-2] ^ values[-1]) + 1)
    below_root = values[n] - 1
    return below_root != 0
