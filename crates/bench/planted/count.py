"""Counts the planted faults that `check` catches with its default budget.

Each row of faults.tsv puts one line into a slot of a right solution. A model wrote the faults. The
generator was tuned on one half of them, and the other half was held out.

    python3 crates/bench/planted/count.py target/release/wording-diff held-out
"""

import argparse
import csv
import json
import re
import subprocess
import tempfile
from pathlib import Path

SOLUTIONS = {
    "pointers": """
class Solution:
    def canAliceWin(self, a, b):
        # start
        last, turns, seen = a[0], 1, [0, 0]
        while True:
            words, index = (a, b)[turns % 2], seen[turns % 2]
            while index < len(words) and words[index] < last:
                index += 1
            if index == len(words) or ord(words[index][0]) - ord(last[0]) > 1:
                break
            # step
            last, seen[turns % 2] = words[index], index
            turns += 1
        # end
        return turns % 2 == 1
""",
    "owners": """
class Solution:
    def canAliceWin(self, a, b):
        under = [[[] for _ in range(27)] for _ in range(2)]
        for side, words in enumerate((a, b)):
            for word in words:
                under[side][ord(word[0]) - 97].append(word)
        for letter in range(ord(a[0][0]) - 97, 26):
            mine, theirs = under[0][letter], under[1][letter]
            # step
            alice_owns = mine[-1:] > theirs[-1:]
            if not under[alice_owns][letter + 1]:
                return alice_owns
""",
    "runs": """
from itertools import groupby

class Solution:
    def winnerOfGame(self, colors):
        # start
        moves, end = {"A": 0, "B": 0}, 0
        for number, (color, run) in enumerate(groupby(colors)):
            length = len(list(run))
            start, end = end, end + length
            # step
            moves[color] += max(length - 2, 0)
        # end
        return moves["A"] > moves["B"]
""",
}


def passes(program: str, source: str) -> bool:
    """Whether `check` passes the source. Anything but that or a wrong answer ends the count."""
    with tempfile.TemporaryDirectory() as folder:
        solution = Path(folder, "solution.py")
        solution.write_text(re.sub(r" *# (start|step|end)\n", "", source))
        command = [program, "check", str(solution), "--json"]
        report = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    verdict: str = json.loads(report)["results"][0]["verdict"]
    if verdict not in ("pass", "wrong-answer"):
        raise SystemExit(f"the verdict is {verdict} for:\n{source}")
    return verdict == "pass"


def main() -> None:
    parser = argparse.ArgumentParser(description="Counts the planted faults that check catches.")
    parser.add_argument("program", type=Path, help="the wording-diff to measure")
    parser.add_argument("half", choices=["tuning", "held-out"])
    arguments = parser.parse_args()
    program = str(arguments.program.resolve())
    for name, source in SOLUTIONS.items():
        if not passes(program, source):
            raise SystemExit(f"{name} fails with no fault planted")
    with Path(__file__).with_name("faults.tsv").open() as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        chosen = [row for row in rows if row["half"] == arguments.half]
    missed = 0
    for row in chosen:
        if passes(program, SOLUTIONS[row["solution"]].replace(f"# {row['slot']}", row["fault"])):
            missed += 1
            print("missed:", row["fault"], flush=True)
    print(f"caught {len(chosen) - missed} of {len(chosen)}")


if __name__ == "__main__":
    main()
