N = 4
solutions = []


def solve(row, queens):
    if row == N:
        solutions.append(queens.copy())  # solution
        return
    for col in range(N):
        queens.append((row, col))  # choose
        safe = is_safe(queens[:-1], row, col)  # prune if not
        if safe:
            solve(row + 1, queens)  # explore
        queens.pop()  # un-choose
    # no column left: backtrack


# Safe: no queen in its column or on a diagonal.
def is_safe(queens, row, col):
    return all(
        c != col and abs(r - row) != abs(c - col)
        for r, c in queens
    )


solve(0, [])
print(solutions)
