# Mistake: the memo's key has the pawns that are left, but not the knight's square.
class Solution:
    def maxMoves(self, kx: int, ky: int, positions: list[list[int]]) -> int:
        pawns = frozenset((x, y) for x, y in positions)
        hops = {square: self.fewest_hops(square) for square in pawns | {(kx, ky)}}
        memo: dict[frozenset[tuple[int, int]], int] = {frozenset(): 0}

        def total(knight: tuple[int, int], left: frozenset[tuple[int, int]]) -> int:
            if left not in memo:
                choose = max if len(pawns - left) % 2 == 0 else min
                memo[left] = choose(
                    hops[knight][pawn] + total(pawn, left - {pawn}) for pawn in sorted(left)
                )
            return memo[left]

        return total((kx, ky), pawns)

    def fewest_hops(self, origin: tuple[int, int]) -> dict[tuple[int, int], int]:
        hops = {origin: 0}
        queue = [origin]
        for x, y in queue:
            for dx, dy in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
                square = x + dx, y + dy
                if square not in hops and 0 <= x + dx < 50 and 0 <= y + dy < 50:
                    hops[square] = hops[x, y] + 1
                    queue.append(square)
        return hops
