n = int(input())
winning_move = [-1] * (n + 1)
for lost in range(n + 1):
    if winning_move[lost] == -1:
        for root in range(1, int((n - lost) ** 0.5) + 1):
            winning_move[lost + root * root] = root * root
print(winning_move[n])
