# call: [ways(12), fib(15), (lambda f: f(f, 5))(lambda f, n: n and n + f(f, n - 1))]
def memo(f):
    table = {}
    def wrapper(*args):
        if args not in table:
            table[args] = f(*args)
        return table[args]
    return wrapper

@cache
def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)

@memo
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
