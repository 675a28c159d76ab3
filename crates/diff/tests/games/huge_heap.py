FUNCTION = "wins"
INPUT = {"n": integer(1, 10**18)}


def start(n):
    return n


def moves(n, p):
    return [n - k for k in (1, 2, 3) if k <= n]


def solve(n):
    return n % 4 != 0
