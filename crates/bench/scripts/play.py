"""Games a second of `check`, and of an opponent in Python with fresh processes for each game.

Takes the path of the program. The player is a right one in C, and games have up to 30 stones.
`check` plays each case at least three times, and only those three are counted.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

RULES = """INPUT = {"n": integer(1, 30)}
PLAY = interactive(0, end=0)
def valid(n): return n % 3 != 0
def start(n): return n
def moves(n, player): return [move(n - k, label=k) for k in (1, 2) if k <= n]
"""
PLAYER = r"""#include <stdio.h>
int main(void) {
    int k;
    scanf("%d", &k);
    k = 3 - k % 3;
    do {
        printf("%d\n", 3 - k);
        fflush(stdout);
    } while (scanf("%d", &k) == 1 && k);
}
"""
OPPONENT = """import sys
n = int(sys.argv[1])
print(n, flush=True)
while n := n - int(input()):
    print(reply := n % 3 or 1, flush=True)
    n -= reply
print(0)
"""
# So many stones have too many games to try them all.
STONES = [25, 26, 28, 29] * 50

with tempfile.TemporaryDirectory() as folder:
    texts = {"rules.py": RULES, "player.c": PLAYER, "opponent.py": OPPONENT}
    for name, text in {**texts, "cases.txt": "\n".join(map(str, STONES))}.items():
        Path(folder, name).write_text(text)
    subprocess.run(["cc", "-w", "player.c", "-o", "player"], cwd=folder, check=True)

    start = time.perf_counter()
    for stones in STONES:
        pipe = subprocess.PIPE
        with subprocess.Popen(["./player"], cwd=folder, stdin=pipe, stdout=pipe) as player:
            opponent = [sys.executable, "opponent.py", str(stones)]
            subprocess.run(
                opponent, cwd=folder, stdin=player.stdout, stdout=player.stdin, check=True
            )
    usual = len(STONES) / (time.perf_counter() - start)

    start = time.perf_counter()
    check = ["check", "--cmd", "./player", "--game", "rules.py", "--input", "cases.txt"]
    subprocess.run([Path(sys.argv[1]).resolve(), *check], cwd=folder, check=True)
    ours = 3 * len(STONES) / (time.perf_counter() - start)
    print(f"{ours:.0f} games a second against {usual:.0f}: {ours / usual:.1f} x")
