"""Interrupts rules that get nowhere or eat memory, so that the traceback tells where they are."""

from __future__ import annotations

import os
import signal
from math import inf

from faults import Wrong
from search import Search

# Seconds of processor time: between two looks, and without a move before the rules seem to hang.
TICK = 0.03
HANG = 4
MIB = 2**20
# Beyond the first, a process is replaced between two searches. The second ends a search.
CROWDED = 400 * MIB
FULL = 850 * MIB
# No memo takes this much.
MOST_BYTES_A_MOVE = 50_000


# None is an `Exception`, so that no handler in the rules can swallow them. After each, the process
# is replaced, since it may have been stopped at any point.
class Hung(BaseException):
    pass


class OutOfMemory(BaseException):
    pass


class TimeUp(BaseException):
    pass


class Crowded(BaseException):
    """Earlier questions have left too little memory for this one."""


class Watch:
    def __init__(self) -> None:
        self.memory = 0
        # The memory that the rules need before any question.
        self.baseline = 0
        self.begin()
        signal.signal(signal.SIGPROF, self.look)
        signal.setitimer(signal.ITIMER_PROF, TICK, TICK)

    def begin(self, hang: float = HANG) -> None:
        """Starts on a question."""
        self.search: Search | None = None
        self.moves_seen = 0
        self.busy = self.idle = 0.0
        self.hang = hang
        # After the first a search is told to stop, and after the second anything is stopped.
        self.patience = self.deadline = inf

    def make_room(self, moves: float = inf) -> None:
        """So many moves have been made in this process."""
        used = self.memory - self.baseline
        if used > CROWDED and used > moves * MOST_BYTES_A_MOVE:
            raise Wrong(f"the rules eat memory: they hold {used // MIB} MiB after {moves} moves")
        if used > CROWDED:
            raise Crowded

    def look(self, *_: object) -> None:
        moves = self.search.moves_made if self.search else self.moves_seen
        self.busy += TICK
        self.idle = self.idle + TICK if moves == self.moves_seen else 0
        self.moves_seen = moves
        self.memory = resident_memory()
        if self.memory > FULL:
            self.begin(inf)
            raise OutOfMemory("the rules have run out of memory here")
        if self.idle > self.hang:
            self.begin(inf)
            raise Hung(f"still here after {HANG} s, so it seems to hang")
        if self.busy > self.deadline:
            self.begin(inf)
            raise TimeUp("it takes too long")
        if self.search and self.busy > self.patience:
            self.search.limit = 0

    def stop(self) -> None:
        """Nothing may interrupt the reply to a failure, which is this process's last."""
        signal.setitimer(signal.ITIMER_PROF, 0)


def resident_memory() -> int:
    """0 where the system does not tell."""
    try:
        with open("/proc/self/statm", "rb") as statm:
            return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        return 0
