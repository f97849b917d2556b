graph = defaultdict(list)
for a, b in ["ab", "ac", "bd", "cd", "de", "cf"]:
    graph[a].append(b)

def dfs(node, visited, order, depth=0):
    visited.add(node)
    order.append(node)
    print("  " * depth + node, order)
    for other in graph[node]:
        if other not in visited:
            dfs(other, visited, order, depth + 1)
    return order

def has_cycle(node, done, active):
    done.add(node)
    active.add(node)
    for other in graph[node]:
        if other in active or other not in done and has_cycle(other, done, active):
            return True
    active.remove(node)
    return False

def reach(node, known):
    for other in graph[node]:
        if other not in known:
            known.append(other)
            reach(other, known)
    return known

print(dfs("a", set(), []), has_cycle("a", set(), set()), reach("a", ["a"]))
