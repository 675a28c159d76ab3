# Balls lie on stairs. A move takes some from one stair to the stair below.
# A whole program, with many tests an input.
n = size(1, 10**5)
INPUT = {"n": n, "balls": array(integer(0, 10**9), n)}
TESTS = tests(2 * 10**5, total={n: 2 * 10**5})


def start(n, balls):
    return tuple(balls)


def moves(row, player):
    for i in range(1, len(row)):
        for k in range(1, row[i] + 1):
            yield row[: i - 1] + (row[i - 1] + k, row[i] - k) + row[i + 1 :]


def answer(score, n, balls):
    return "first" if score > 0 else "second"
