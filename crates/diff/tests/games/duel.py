# The players take turns to claim an item, which each values differently.
FUNCTION = "duel"
INPUT = {"ours": array(integer(1, 100), 1, 200), "theirs": array(integer(1, 100), 1, 200)}


def valid(ours, theirs):
    return len(ours) == len(theirs) and len(ours) % 2 == 0


def start(ours, theirs):
    return tuple(sorted(zip(ours, theirs)))


def moves(items, player):
    for at, item in enumerate(items):
        yield move(items[:at] + items[at + 1 :], points=item[player])


def stuck(items, player):
    return 0


def answer(score, ours, theirs):
    return "Alice" if score > 0 else "Bob" if score < 0 else "Tie"


def stdin(ours, theirs):
    return f"{len(ours)}\n{' '.join(map(str, ours))}\n{' '.join(map(str, theirs))}"


def stdout(answer):
    return answer.upper()
