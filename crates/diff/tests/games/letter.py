FUNCTION = "winner"
INPUT = {"s": string("AB", 1, 20), "turn": string("AB", 1, 1)}


def start(s, turn):
    return s.count(turn)


def moves(n, p):
    return [n - 1] if n else []


def answer(score, s, turn):
    return "A" if score > 0 else "B"
