FUNCTION = "lastWord"
INPUT = {"words": array(string("ab", 1, 4), 1, 8, sorted=True, distinct=True)}


def start(words):
    return sum(map(len, words))


def moves(n, player):
    if n:
        yield n - 1
