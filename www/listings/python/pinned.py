GIVEN = []
BLOCKED = []


# Safe: not blocked, and at peace with every queen,
# placed or given.
def is_safe(queens, row, col):
    others = [queen for queen in GIVEN if queen != (row, col)]
    if (row, col) in BLOCKED or any(r == row for r, _ in others):
        return False
    return all(
        c != col and abs(r - row) != abs(c - col)
        for r, c in queens + others
    )
