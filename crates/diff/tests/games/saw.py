FUNCTION = "f"
INPUT = {"n": integer(1, 100), "m": integer(1, 100)}


def start(n, m):
    return ((n, m),)


def moves(pieces, player):
    for n, m in pieces:
        for k in range(1, n // 2 + 1):
            yield ((k, m), (n - k, m))
        for k in range(1, m // 2 + 1):
            yield ((n, k), (n, m - k))


def answer(score, n, m):
    return "A" if score > 0 else "B"


def stdin(n, m):
    return f"{n} {m}\n"
