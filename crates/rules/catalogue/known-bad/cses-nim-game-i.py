# Mistake: the winner is not reset between tests.
winner = "first"
for _ in range(int(input())):
    input()
    total = 0
    for heap in input().split():
        total ^= int(heap)
    if total == 0:
        winner = "second"
    print(winner)
