# Mistake, only on large cases: past its table, it trusts the pattern of the losing heaps 4, 7, 10.
LARGEST = 300
grundy = [0] * (LARGEST + 1)
for heap in range(3, LARGEST + 1):
    reached = {grundy[part] ^ grundy[heap - part] for part in range(1, (heap + 1) // 2)}
    while grundy[heap] in reached:
        grundy[heap] += 1

for _ in range(int(input())):
    n = int(input())
    loses = grundy[n] == 0 if n <= LARGEST else n % 3 == 1
    print("second" if loses else "first")
