# A move knocks down one pin of a row, or two neighbours. The program picks its side, and plays.
INPUT = {"n": integer(1, 200)}
PLAY = interactive(("First", "Second"), end="0 0")


def start(n: int) -> str:
    return "I" * n


def moves(row: str, player: int) -> list[move]:
    return [
        move(row[:i] + "." * k + row[i + k :], label=(i + 1, k))
        for i in range(len(row))
        for k in (1, 2)
        if row[i : i + k] == "I" * k
    ]
