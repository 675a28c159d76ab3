FUNCTION = "canIWin"
INPUT = {"maxChoosableInteger": integer(1, 20), "desiredTotal": integer(0, 300)}


def start(maxChoosableInteger, desiredTotal):
    m, t = maxChoosableInteger, desiredTotal
    if t == 0:
        return (1, 1)
    if m * (m + 1) // 2 < t:
        return (0, 0)
    return ((1 << m) - 1, t)


def moves(state, player):
    pool, left = state
    if left > 0:
        for i in range(pool.bit_length()):
            if pool >> i & 1:
                yield (pool ^ 1 << i, left - i - 1)
