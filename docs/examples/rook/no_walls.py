def firstWins(board: list[str]) -> bool:
    """Wrong: this is the answer on a board with no walls."""
    y, x = divmod("".join(board).index("R"), len(board[0]))
    return len(board) - y != len(board[0]) - x
