# A move takes the coin at either end of a row. Print the first player's total.
n = size(1, 5000)
INPUT = {"n": n, "coins": array(integer(1, 10**9), n)}
