# Mistake: the first player takes all the even places or all the odd ones, and never switches.
input()
x = list(map(int, input().split()))
print(max(sum(x[::2]), sum(x[1::2])))
