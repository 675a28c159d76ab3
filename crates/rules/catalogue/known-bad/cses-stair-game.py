# Mistake: it takes every other stair from the top, and not from the bottom.
for _ in range(int(input())):
    input()
    total = 0
    for balls in input().split()[::-2]:
        total ^= int(balls)
    print("first" if total else "second")
