"""The time of a default pass for each worked rules file and each game of the catalogue.

Takes the path of the program, and optionally some names. A worked file's solution is in
`peers/right` or beside it, and that of a game of the catalogue is its own `solve`.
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
RIGHT = Path(__file__).parents[1] / "peers" / "right"


def output(*arguments: str) -> str:
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False).stdout


def measure(game: str, solution: Path, *flags: str) -> None:
    name = Path(game).stem
    if sys.argv[2:] and name not in sys.argv[2:]:
        return
    start = time.perf_counter()
    result = json.loads(output("check", str(solution), "--game", game, "--json", *flags))["results"]
    seconds = time.perf_counter() - start
    print(f"{name:45}{seconds:6.1f} s {result[0]['cases']:>8} {result[0]['verdict']}", flush=True)


for rules in sorted(EXAMPLES.glob("*.py")):
    if "INPUT =" in rules.read_text():
        beside = rules.with_suffix("")
        right = beside / "right.py" if (beside / "right.py").exists() else RIGHT / rules.name
        references = [f"--reference={brute}" for brute in beside.glob("brute.py")]
        measure(str(rules), right, *references)

with tempfile.TemporaryDirectory() as folder:
    for game in json.loads(output("games", "--json"))["games"]:
        if not game["built_in"]:
            text = output("games", game["name"])
            head = "".join(re.findall(r"(?m)^(?:from |import |[A-Z_]+ = \d).*\n", text))
            solution = Path(folder, "solution.py")
            solution.write_text(head + text[text.index("def solve") :])
            measure(game["name"], solution, "--entry", "solve")
