# Wrong: `total` is not reset between tests.
total = 0
for _ in range(int(input())):
    input()
    for balls in input().split()[1::2]:
        total ^= int(balls)
    print("first" if total else "second")
