"""The time of a default pass for each game of the catalogue, and worked files with a `right.py`.

Takes the path of the program, and optionally some names. A game's own `solve` is its solution.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = sys.argv[1]
EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"


def output(*arguments: str) -> str:
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False).stdout


def measure(game: str, solution: Path, *flags: str) -> None:
    start = time.perf_counter()
    result = json.loads(output("check", str(solution), "--game", game, "--json", *flags))["results"]
    seconds = time.perf_counter() - start
    print(f"{Path(game).stem:45}{seconds:6.1f} s {result[0]['cases']:>8} {result[0]['verdict']}")


def is_wanted(name: str) -> bool:
    return len(sys.argv) == 2 or name in sys.argv[2:]


for right in sorted(EXAMPLES.glob("*/right.py")):
    if is_wanted(right.parent.name):
        measure(f"{right.parent}.py", right)

with tempfile.TemporaryDirectory() as folder:
    for game in json.loads(output("games", "--json"))["games"]:
        if not game["built_in"] and is_wanted(game["name"]):
            rules = output("games", game["name"])
            imports = "".join(re.findall(r"(?m)^(?:from|import) .*\n", rules))
            solution = Path(folder, "solution.py")
            solution.write_text(imports + rules[rules.index("def solve") :])
            measure(game["name"], solution, "--entry", "solve")
