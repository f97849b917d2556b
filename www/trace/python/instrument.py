"""Adds calls of the recorder to a program's statements, and takes nothing away.

    path.append(x)     becomes     __touch__(path).append(x); __ran__(7)

Calls and returns need nothing added: `sys.monitoring` reports them.
"""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from .codes import FAILED, HELD, LINE, LOOP_END

# The ways in which Python's own functions change an object.
CHANGES_RECEIVER = frozenset(
    [
        "append",
        "appendleft",
        "extend",
        "extendleft",
        "insert",
        "pop",
        "popleft",
        "popitem",
        "remove",
        "clear",
        "sort",
        "reverse",
        "rotate",
        "add",
        "discard",
        "update",
        "setdefault",
        "subtract",
        "move_to_end",
        "difference_update",
        "intersection_update",
        "symmetric_difference_update",
        "__setitem__",
        "__delitem__",
        "__iadd__",
        "__setattr__",
    ]
)
CHANGES_ARGUMENT = frozenset(
    [
        "heappush",
        "heappop",
        "heapify",
        "heapreplace",
        "heappushpop",
        "shuffle",
        "insort",
        "insort_left",
        "insort_right",
        "setattr",
        "delattr",
        "setitem",
        "delitem",
        "iadd",
    ]
)

Function = ast.FunctionDef | ast.AsyncFunctionDef
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


class Site(NamedTuple):
    event: int
    line: int
    # The variables that it may have assigned, each with `local`, `nonlocal` or `global`.
    assigned: list[tuple[str, str]]


def own_nodes(*nodes: ast.AST) -> Iterator[ast.AST]:
    """The nodes and all below them, down to the functions in them but not into those."""
    for node in nodes:
        yield node
        if not isinstance(node, SCOPES):
            yield from own_nodes(*ast.iter_child_nodes(node))


def last_name(node: ast.AST) -> str:
    """`f` for `f`, `a.f` and `f(1)`."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))


def wrappers_in(tree: ast.Module) -> set[ast.AST]:
    """The functions that only stand in for another, as a memoising decorator's does."""
    nodes = list(ast.walk(tree))
    decorators = {last_name(it) for node in nodes for it in getattr(node, "decorator_list", [])}
    found: set[ast.AST] = set()
    for outer in nodes:
        if isinstance(outer, ast.ClassDef) and outer.name in decorators:
            found.update(outer.body)
        if not isinstance(outer, Function):
            continue
        own = list(own_nodes(*outer.body))
        given = {parameter.arg for parameter in outer.args.args}
        returned = {last_name(it.value) for it in own if isinstance(it, ast.Return) and it.value}
        for inner in own:
            if isinstance(inner, Function) and inner.name in returned:
                called = {
                    last_name(it) for it in own_nodes(*inner.body) if isinstance(it, ast.Call)
                }
                if called & given and inner.name not in called:
                    found.add(inner)
    return found


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.sites: list[Site] = []
        self.wrappers = wrappers_in(tree)
        # By their first lines: the functions that are not recorded, those with a decorator,
        # the last line of each, and the names that lambdas were given.
        self.hidden: set[int] = set()
        self.decorated: set[int] = set()
        self.last_lines: dict[int, int] = {}
        self.lambda_names: dict[int, str] = {}
        self.declared: dict[str, str] = {}
        self.default_scope = "global"
        self.is_recorded = True
        tree.body = self.block(tree.body)
        ast.fix_missing_locations(tree)

    def ran(self, event: int, at: ast.AST, *parts: ast.AST) -> list[ast.stmt]:
        if not self.is_recorded:
            return []
        names = [
            getattr(it, "id", None) or getattr(it, "name", None)
            for it in own_nodes(*parts)
            if isinstance(getattr(it, "ctx", None), ast.Store | ast.Del)
            or isinstance(it, ast.MatchAs | ast.MatchStar)
        ]
        if isinstance(at, ast.ExceptHandler):
            names.append(at.name)
        scoped = {name: self.declared.get(name, self.default_scope) for name in names if name}
        self.sites.append(Site(event, getattr(at, "lineno", 0), list(scoped.items())))
        place = ast.Constant(len(self.sites) - 1)
        return [ast.copy_location(ast.Expr(ast.Call(ast.Name("__ran__"), [place])), at)]

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in statements for new in self.statement(statement)]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self.definition(node)
            case ast.If() | ast.While():
                otherwise = FAILED if isinstance(node, ast.If) else LOOP_END
                node.test = self.visit(node.test)
                node.body = self.ran(HELD, node, node.test) + self.block(node.body)
                node.orelse = self.ran(otherwise, node, node.test) + self.block(node.orelse)
            case ast.For() | ast.AsyncFor():
                node.target, node.iter = self.visit(node.target), self.visit(node.iter)
                node.body = self.ran(LINE, node, node.target) + self.block(node.body)
                node.orelse = self.ran(LOOP_END, node) + self.block(node.orelse)
            case ast.With() | ast.AsyncWith():
                node.body = self.ran(LINE, node, *node.items) + self.block(node.body)
            case ast.Try() | ast.TryStar():
                node.body, node.orelse = self.block(node.body), self.block(node.orelse)
                node.finalbody = self.block(node.finalbody)
                for handler in node.handlers:
                    handler.body = self.ran(LINE, handler) + self.block(handler.body)
            case ast.Match():
                node.subject = self.visit(node.subject)
                for case in node.cases:
                    case.body = self.ran(HELD, case.pattern, case.pattern) + self.block(case.body)
            case ast.Break() | ast.Continue():
                return [*self.ran(LINE, node), node]
            case ast.Assign(targets=[ast.Name(name)], value=ast.Lambda() as function):
                self.lambda_names[function.lineno] = name
                self.visit(node)
            case ast.Import() | ast.ImportFrom() | ast.Global() | ast.Nonlocal():
                pass
            case ast.Expr(ast.Constant(str())) | ast.Return() | ast.Raise():
                self.visit(node)
            case _:
                return [self.visit(node), *self.ran(LINE, node, node)]
        return [node]

    def definition(self, node: Function | ast.ClassDef) -> None:
        before = self.declared, self.default_scope, self.is_recorded
        self.declared = {
            name: "global" if isinstance(it, ast.Global) else "nonlocal"
            for it in own_nodes(*node.body)
            if isinstance(it, ast.Global | ast.Nonlocal)
            for name in it.names
        }
        self.default_scope = "local"
        self.is_recorded = not isinstance(node, ast.ClassDef) and node not in self.wrappers
        first = min(it.lineno for it in (node, *node.decorator_list))
        self.last_lines[first] = node.end_lineno or first
        if node in self.wrappers:
            self.hidden.add(first)
        if node.decorator_list:
            self.decorated.add(first)
        node.body = self.block(node.body)
        self.declared, self.default_scope, self.is_recorded = before

    def passed(self, node: ast.expr, hook: str) -> ast.expr:
        # Reading `graph[a]` adds a key to a `defaultdict`.
        if isinstance(node, ast.Subscript):
            node.value = self.passed(node.value, "__touch_default__")
            node.slice = self.visit(node.slice)
        else:
            node = self.visit(node)
        return ast.copy_location(ast.Call(ast.Name(hook), [node]), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        node.value, node.slice = self.passed(node.value, "__touch__"), self.visit(node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if not isinstance(node.ctx, ast.Load):
            node.value = self.passed(node.value, "__touch__")
        elif node.attr in CHANGES_RECEIVER:
            node.value = self.passed(node.value, "__bind__")
        else:
            self.generic_visit(node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        changes_first = last_name(function) in CHANGES_ARGUMENT
        if isinstance(function, ast.Attribute) and function.attr in CHANGES_RECEIVER:
            changes_first = last_name(function.value) in ("list", "set", "dict", "object")
            function.value = self.passed(function.value, "__touch__")
        else:
            node.func = self.visit(function)
        node.keywords = [self.visit(keyword) for keyword in node.keywords]
        node.args = [
            self.passed(it, "__touch__")
            if changes_first and place == 0 and not isinstance(it, ast.Starred)
            else self.visit(it)
            for place, it in enumerate(node.args)
        ]
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """`path += [x]` changes the list itself, and `self.path += [x]` one that `self` holds."""
        target = node.target
        node.value = self.visit(node.value)
        if isinstance(target, ast.Attribute | ast.Subscript):
            target.value = self.passed(target.value, "__touch_within__")
            if isinstance(target, ast.Subscript):
                target.slice = self.visit(target.slice)
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node
