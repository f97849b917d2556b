# No pruning: only a full board can fail.
def is_promising(queens, row, col):
    board = queens + [(row, col)]
    return row < N - 1 or all(
        is_safe(board[:i], r, c)
        for i, (r, c) in enumerate(board)
    )
