# It knocks down the middle, and then mirrors every move.
n = int(input())
print("First")
print((n + 1) // 2, 2 - n % 2, flush=True)
while (reply := input()) != "0 0":
    first, count = map(int, reply.split())
    print(n + 2 - first - count, count, flush=True)
