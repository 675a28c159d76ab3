FUNCTION = "winnerOfGame"
INPUT = {"colors": string("AB", 1, 1000)}


def start(colors):
    return colors


def moves(row, player):
    for at in range(1, len(row) - 1):
        if row[at - 1 : at + 2] == "AB"[player] * 3:
            yield row[:at] + row[at + 1 :]
