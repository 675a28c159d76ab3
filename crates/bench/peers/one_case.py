"""The least that a stress-test script starts for each case: read it, solve it, print the answer."""

import sys

path, count, *words = sys.argv[1:]
names: dict[str, type] = {"List": list}
with open(path, encoding="utf-8") as source:
    exec(source.read(), names)  # noqa: S102 - importing runpy would slow this peer down
print(names["Solution"]().canAliceWin(words[: int(count)], words[int(count) :]))
