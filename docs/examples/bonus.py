# A move scores the card at either end of a row. Whoever takes an even card moves again.
INPUT = {"cards": array(integer(1, 100), 1, 100)}


def start(cards: list[int]) -> tuple[int, ...]:
    return tuple(cards)


def moves(row: tuple[int, ...], player: int) -> list[move]:
    ends = [(row[0], row[1:]), (row[-1], row[:-1])] if row else []
    return [move(rest, points=card, again=card % 2 == 0) for card, rest in ends]


def stuck(row: tuple[int, ...], player: int) -> int:
    return 0


def answer(score: int, cards: list[int]) -> int:
    return score
