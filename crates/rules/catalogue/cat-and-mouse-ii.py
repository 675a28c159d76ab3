# LeetCode 1728: Cat and Mouse II
# Mouse (M) moves first, and Cat (C) second. A move goes along a row or a column, from no cells up
# to the mover's jump, and never onto or over a wall (#). Mouse wins by landing on the food (F).
# Cat wins by landing on the food, when the two meet, or after 1000 turns. Does Mouse win?
# The statement names no obstacle but walls, so here both may jump over each other and the food.
# A turn is taken to be one animal's move. A count of turns would multiply the states by 1000, so
# the rules give Cat endless play instead. That differs only where Mouse needs over 1000 turns to
# force a win. We know of no such grid, and `solve` does count turns, so it would show one up.
from collections.abc import Iterator

FUNCTION = "canMouseWin"
rows = size(1, 8)
columns = size(1, 8)
INPUT = {
    "grid": grid(".#", rows, columns, once="CMF"),
    "catJump": integer(1, 8),
    "mouseJump": integer(1, 8),
}
ENDLESS = -1
EXAMPLES = [
    example(["####F", "#C...", "M...."], 1, 2, answer=True),
    example(["M.C...F"], 1, 4, answer=True),
    example(["M.C...F"], 1, 3, answer=False),
    example(["C...#", "...#F", "....#", "M...."], 2, 5, answer=False),
    example([".M...", "..#..", "#..#.", "C#.#.", "...#F"], 3, 1, answer=True),
]

MOUSE = 0
CAT = 1

Cell = tuple[int, int]
# Mouse's cell and Cat's.
State = tuple[Cell, Cell]


def find(letter: str, grid: list[str]) -> Cell:
    return divmod("".join(grid).index(letter), len(grid[0]))


def landings(cell: Cell, jump: int, grid: list[str]) -> Iterator[Cell]:
    yield cell
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        row, column = cell
        for _ in range(jump):
            row += down
            column += right
            is_inside = 0 <= row < len(grid) and 0 <= column < len(grid[0])
            if not is_inside or grid[row][column] == "#":
                break
            yield row, column


def start(grid: list[str], catJump: int, mouseJump: int) -> State:
    return find("M", grid), find("C", grid)


def moves(
    state: State, player: int, grid: list[str], catJump: int, mouseJump: int
) -> Iterator[State]:
    mouse, cat = state
    if mouse == cat or find("F", grid) in state:
        return
    if player == MOUSE:
        yield from ((cell, cat) for cell in landings(mouse, mouseJump, grid))
    else:
        yield from ((mouse, cell) for cell in landings(cat, catJump, grid))


def stuck(state: State, player: int, grid: list[str]) -> int:
    mouse, _ = state
    winner = MOUSE if mouse == find("F", grid) else CAT
    return 1 if player == winner else -1


def solve(grid: list[str], catJump: int, mouseJump: int) -> bool:
    # After k rounds, beaten[m] holds the cells of Cat against which Mouse, to move from m, gets
    # the food within k moves of its own. It has 500 of the 1000 turns.
    width = len(grid[0])
    letters = "".join(grid)
    food = letters.index("F")
    floor = {cell for cell, letter in enumerate(letters) if letter != "#"}

    def is_jump(low: int, high: int, jump: int) -> bool:
        stride = 1 if low // width == high // width else width
        path = range(low, high + 1, stride)
        return high in path and len(path) - 1 <= jump and floor.issuperset(path)

    def reach(jump: int) -> dict[int, set[int]]:
        return {a: {b for b in floor if is_jump(min(a, b), max(a, b), jump)} for a in floor}

    cat_reach = reach(catJump)
    mouse_reach = reach(mouseJump)
    beaten: dict[int, set[int]] = {mouse: set() for mouse in floor}
    for _ in range(500):
        # The same with Cat to move.
        safe = {to: {cat for cat in floor if cat_reach[cat] <= beaten[to]} for to in floor}
        safe[food] = floor
        before = beaten
        beaten = {
            mouse: set.union(*(safe[to] for to in mouse_reach[mouse])) - {mouse, food}
            for mouse in floor
        }
        if beaten == before:
            break
    return letters.index("C") in beaten[letters.index("M")]
