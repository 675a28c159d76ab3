# Balls lie on n stairs. A move takes some from one stair to the stair below.
n = size(1, 10**5)
INPUT = {"n": n, "balls": array(integer(0, 10**9), n)}
TESTS = tests(2 * 10**5, total={n: 2 * 10**5})


def start(n: int, balls: list[int]) -> tuple[int, ...]:
    return tuple(balls)


def moves(row: tuple[int, ...], player: int) -> list[tuple[int, ...]]:
    return [
        (*row[: i - 1], row[i - 1] + taken, row[i] - taken, *row[i + 1 :])
        for i in range(1, len(row))
        for taken in range(1, row[i] + 1)
    ]


def answer(score: int, n: int, balls: list[int]) -> str:
    return "first" if score > 0 else "second"
