from functools import reduce
from operator import xor

for _ in range(int(input())):
    input()
    balls = list(map(int, input().split()))
    print("first" if reduce(xor, balls[1::2], 0) else "second")
