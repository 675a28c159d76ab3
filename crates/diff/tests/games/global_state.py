FUNCTION = "firstWins"
INPUT = {"n": integer(1, 30), "k": integer(1, 5)}


def start(n, k):
    global K
    K = k
    return n


def moves(left, player):
    return [left - t for t in range(1, min(K, left) + 1)]
