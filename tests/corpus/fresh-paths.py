# call: combine(4, 2)
def combine(n, k, start=1, path=()):
    if len(path) == k:
        return [path]
    return [c for x in range(start, n + 1) for c in combine(n, k, x + 1, path + (x,))]
