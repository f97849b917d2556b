# call: summary((1, (2, (4, None, None), (5, None, None)), (3, None, (6, None, None))))
def summary(tree):
    levels, right, flat = [], [], []
    def walk(node, depth):
        match node:
            case None:
                return
            case (value, left, other):
                if depth == len(levels):
                    levels.append([])
                    right.append(value)
                levels[depth].append(value)
                flat.append(value)
                walk(other, depth + 1)
                walk(left, depth + 1)
    walk(tree, 0)
    return {"levels": levels, "right": right, "flat": flat}
