# A move takes the rook R any distance down or to the right, but not over a wall #.
FUNCTION = "firstWins"
rows = size(1, 50)
columns = size(1, 50)
INPUT = {"board": grid(".#", rows, columns, once="R")}

Cell = tuple[int, int]


def start(board: list[str]) -> Cell:
    return divmod("".join(board).index("R"), len(board[0]))


def moves(rook: Cell, player: int, board: list[str]) -> list[Cell]:
    y, x = rook
    right = board[y][x + 1 :].split("#")[0]
    below = "".join(row[x] for row in board[y + 1 :]).split("#")[0]
    across = [(y, x + 1 + step) for step in range(len(right))]
    down = [(y + 1 + step, x) for step in range(len(below))]
    return across + down
