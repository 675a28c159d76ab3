def firstWins(board: list[str]) -> bool:
    is_lost_below = [False] * len(board[0])
    for row in reversed(board):
        is_lost_right = False
        for x in reversed(range(len(row))):
            wins = is_lost_right or is_lost_below[x]
            if row[x] == "R":
                return wins
            if row[x] == "#" or not wins:
                is_lost_right = is_lost_below[x] = row[x] != "#"
    raise ValueError("there is no rook")
