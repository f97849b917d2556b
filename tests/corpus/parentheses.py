# call: generate(3)
def generate(n):
    stack, res = [], []
    def backtrack(opened, closed):
        if opened == closed == n:
            res.append("".join(stack))
            return
        if opened < n:
            stack.append("(")
            backtrack(opened + 1, closed)
            stack.pop()  # undo stack
        if closed < opened:
            stack.append(")")
            backtrack(opened, closed + 1)
            stack.pop()  # undo stack
    backtrack(0, 0)
    return res
