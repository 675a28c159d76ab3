# Mistake: a jump is allowed to go one cell too far.
from functools import cache


class Solution:
    def canMouseWin(self, grid: list[str], catJump: int, mouseJump: int) -> bool:
        cells = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}
        where = {letter: cell for cell, letter in cells.items()}

        @cache
        def landings(cell: tuple[int, int], jump: int) -> list[tuple[int, int]]:
            found = [cell]
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                for step in range(1, jump + 2):
                    target = cell[0] + step * dr, cell[1] + step * dc
                    if cells.get(target, "#") == "#":
                        break
                    found.append(target)
            return found

        @cache
        def wins(mouse: tuple[int, int], cat: tuple[int, int], turn: int) -> bool:
            if cat in (mouse, where["F"]) or turn > 2 * len(cells):
                return False
            if mouse == where["F"]:
                return True
            if turn % 2 == 0:
                return any(wins(to, cat, turn + 1) for to in landings(mouse, mouseJump))
            return all(wins(mouse, to, turn + 1) for to in landings(cat, catJump))

        return wins(where["M"], where["C"], 0)
