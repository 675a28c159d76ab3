# A move takes the coin at either end of a row. What is the first player's total?
FUNCTION = "firstTotal"
INPUT = {"coins": array(integer(1, 10**9), 1, 5000)}
