N = 4


def solve(row, queens):
    if row == N:
        return True  # solution
    for col in range(N):
        queens.append((row, col))  # choose
        safe = is_safe(queens[:-1], row, col)  # prune if not
        if safe:
            if solve(row + 1, queens):  # explore
                return True
        queens.pop()  # un-choose
    return False  # no column left: backtrack


# Safe: no queen in its column or on a diagonal.
def is_safe(queens, row, col):
    return all(
        c != col and abs(r - row) != abs(c - col)
        for r, c in queens
    )


answer = []
print(answer if solve(0, answer) else "none")
