# Lookahead: each later row needs a safe square.
def is_promising(queens, row, col):
    board = queens + [(row, col)]
    return is_safe(queens, row, col) and all(
        any(is_safe(board, r, c) for c in range(N))
        for r in range(row + 1, N)
    )
