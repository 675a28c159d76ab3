"""The longest game of Cat and Mouse that the hunt, blind drawing and Hypothesis each reach.

Takes the path of the program, the seconds of processor time for each, and a seed. It also prints
when a game first took more than two moves a node, which is what makes a draw after 2n moves
wrong.
"""

import contextlib
import json
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from itertools import combinations, count

from hypothesis import HealthCheck, given, seed, settings, target
from hypothesis import strategies as st

PROGRAM, SECONDS, SEED = sys.argv[1], float(sys.argv[2]), int(sys.argv[3])
Graph = list[list[int]]
State = tuple[int, int, int]


def length(graph: Graph) -> int:
    """Of the perfect game, or 0 for a draw."""
    before: dict[State, list[State]] = defaultdict(list)
    left: dict[State, int] = {}
    known: dict[State, tuple[int, int]] = {}
    states = [(1, 2, 0)]
    for state in states:
        mouse, cat, mover = state
        if mouse in (0, cat):
            known[state] = int(mouse != 0), 0
            continue
        steps = [to for to in graph[cat if mover else mouse] if to or not mover]
        left[state] = len(steps)
        for after in [(mouse, to, 0) if mover else (to, cat, 1) for to in steps]:
            if after not in before and after != states[0]:
                states.append(after)
            before[after].append(state)
    ended = list(known)
    for after in ended:
        winner, moves = known[after]
        for state in before[after]:
            left[state] -= 1
            if state not in known and (state[2] == winner or not left[state]):
                known[state] = winner, moves + 1
                ended.append(state)
    return known.get(states[0], (0, 0))[1]


class TimeUp(BaseException):
    pass


class Tally:
    def __init__(self) -> None:
        self.start = time.process_time()
        self.longest = 0
        self.finding: float | None = None

    def add(self, nodes: int, edges: list[tuple[int, int]]) -> int:
        spent = time.process_time() - self.start
        if spent > SECONDS:
            raise TimeUp
        graph = [[u + v - node for u, v in edges if node in (u, v)] for node in range(nodes)]
        moves = length(graph) if all(graph) and graph[2] != [0] else 0
        self.longest = max(self.longest, moves)
        if moves > 2 * nodes and self.finding is None:
            self.finding = round(spent, 1)
        return moves


def blindly(tally: Tally) -> None:
    dice = random.Random(SEED)
    while True:
        nodes = dice.randint(5, 50)
        pairs = list(combinations(range(nodes), 2))
        tally.add(nodes, dice.sample(pairs, dice.randint(nodes, 2 * nodes)))


def with_hypothesis(tally: Tally) -> None:
    @settings(max_examples=1000, database=None, deadline=None, suppress_health_check=[*HealthCheck])
    @given(st.lists(st.integers(0, 49), min_size=2, max_size=49), st.data())
    def climb(parents: list[int], data: st.DataObject) -> None:
        node = st.integers(0, len(parents))
        more = data.draw(st.lists(st.tuples(node, node), max_size=len(parents)))
        names = data.draw(st.permutations(range(len(parents) + 1)))
        tree = [(names[up % child], names[child]) for child, up in enumerate(parents, 1)]
        edges = {(min(edge), max(edge)) for edge in tree + more if edge[0] != edge[1]}
        target(tally.add(len(parents) + 1, sorted(edges)))

    for attempt in count(SEED):
        seed(attempt)(climb)()


def hunt(seconds: float) -> tuple[Tally, float]:
    """The cases of a hunt, and its processor time with its start. It has two processes."""
    command = f"gen --game cat-and-mouse --profile hard --time {int(500 * seconds)}ms --seed {SEED}"
    before = os.times()
    printed = subprocess.check_output([PROGRAM, *command.split()], text=True)
    spent = sum(os.times()[2:4]) - sum(before[2:4])
    tally = Tally()
    for line in printed.splitlines():
        graph = json.loads(line)["input"]["graph"]
        tally.add(len(graph), [(u, v) for u, row in enumerate(graph) for v in row if u < v])
    return tally, spent


def report(name: str, longest: int, finding: float | None) -> None:
    when = "never" if finding is None else f"after {finding:.1f} s"
    print(f"{name:16} longest game {longest:3}, over 2n {when}", flush=True)


for peer in blindly, with_hypothesis:
    peer_tally = Tally()
    with contextlib.suppress(TimeUp):
        peer(peer_tally)
    report(peer.__name__, peer_tally.longest, peer_tally.finding)

# A seed decides the trials, so each of these hunts begins as the shorter ones did.
hunts = [hunt(SECONDS * share) for share in (0.1, 0.2, 0.4, 0.7, 1)]
times = [spent for tally, spent in hunts if tally.finding is not None]
report("the hunt", hunts[-1][0].longest, min(times, default=None))
