# Always takes the first pin that stands.
standing = set(range(1, int(input()) + 1))
print("First", flush=True)
while standing:
    print(min(standing), 1, flush=True)
    standing.remove(min(standing))
    first, count = map(int, input().split())
    standing -= set(range(first, first + count))
