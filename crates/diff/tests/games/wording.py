FUNCTION = "canAliceWin"
WORDS = array(string("abcdefghijklmnopqrstuvwxyz", 1, 1000), 1, 1000, sorted=True, distinct=True)
INPUT = {"a": WORDS, "b": WORDS}


def valid(a, b):
    return not set(a) & set(b)


def start(a, b):
    return (tuple(a), tuple(b)), None


def moves(state, player):
    lists, last = state
    if last is None:
        yield lists, lists[0][0]
        return
    for word in lists[player]:
        if word > last and ord(word[0]) - ord(last[0]) <= 1:
            yield lists, word
