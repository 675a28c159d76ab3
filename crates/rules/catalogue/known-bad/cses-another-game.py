# Mistake: it looks only at the largest heap, as if that fixed the length of the game.
for _ in range(int(input())):
    input()
    heaps = list(map(int, input().split()))
    print("first" if max(heaps) % 2 == 1 else "second")
