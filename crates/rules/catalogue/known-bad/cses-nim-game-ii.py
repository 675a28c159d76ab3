# Mistake, only on large cases: heaps beyond the table of Grundy values get its last entry.
LARGEST = 10**6
grundy = [0, 1, 2, 3] * (LARGEST // 4) + [0]
for _ in range(int(input())):
    input()
    total = 0
    for heap in input().split():
        total ^= grundy[min(int(heap), LARGEST)]
    print("first" if total else "second")
