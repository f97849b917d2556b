"""Describes a program's statements for the recording. src/trace/outline.rs is the other end.

A condition's operands are kept in hidden variables, which costs less than a call for each:

    if i > 0:     becomes     if (__operand0__ := i) > (__operand1__ := 0):
"""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from .codes import FLAG_NEGATED, PART_ALL, PART_ANY, PART_TERM

# A number of the format, a text, or a list, which is written with its length first.
type Field = int | str | Sequence[str] | Sequence[Sequence[Field]]

OPERAND = "__operand{}__"
OPERATORS: dict[type, str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
# A program that names one of these could see the hidden variables.
LISTS_VARIABLES = {"locals", "globals", "vars", "dir"}


class Condition(NamedTuple):
    # What to evaluate in its place, and the tuple of its operands once that is done.
    test: ast.expr
    operands: ast.expr
    fields: Sequence[Field]


def is_negation(node: ast.AST) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


def is_condition(node: ast.AST) -> bool:
    """Whether a returned expression is worth explaining as a condition."""
    return isinstance(node, ast.BoolOp | ast.Compare | ast.Call) or is_negation(node)


def count_operands(node: ast.expr) -> int:
    if isinstance(node, ast.BoolOp):
        return sum(map(count_operands, node.values))
    if isinstance(node, ast.UnaryOp) and is_negation(node):
        return count_operands(node.operand)
    return 1 + len(node.ops) if isinstance(node, ast.Compare) else 1


def kept(name: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.NamedExpr(ast.Name(name, ast.Store()), value), value)


class Outline:
    def __init__(self, tree: ast.Module, source: str, limits: dict[str, int]) -> None:
        # Each statement's fields, in the order of the format.
        self.statements: list[Sequence[Field]] = []
        self.lines = source.encode(errors="surrogatepass").split(b"\n")
        self.limits = limits
        self.may_keep_operands = not any(
            isinstance(it, ast.Call) and getattr(it.func, "id", "") in LISTS_VARIABLES
            for it in ast.walk(tree)
        )

    def add(
        self,
        kind: int,
        node: ast.AST,
        parent: int,
        names: Sequence[str],
        condition: Condition | None,
    ) -> int:
        """Gives the statement's number. `parent` is the `if` or loop around it, or 0."""
        lines = getattr(node, "lineno", 0), getattr(node, "end_lineno", 0)
        fields = condition.fields if condition else ([], 0, [])
        self.statements.append((kind, *lines, parent, names, *fields))
        return len(self.statements)

    def condition(self, test: ast.expr) -> Condition:
        reads = list({it.id: None for it in ast.walk(test) if isinstance(it, ast.Name)})
        text = self.text(test)
        parts: list[Sequence[Field]] = []
        names: list[str] = []
        fits = count_operands(test) <= self.limits["operands"]
        if fits and self.may_keep_operands and not isinstance(test, ast.Constant):
            test = self.split(test, 0, False, parts, names)
        if len(names) > 1:
            # An operand that a short circuit skips is left as `...`.
            cleared: ast.expr = ast.copy_location(ast.Constant(...), test)
            for name in names[1:]:
                cleared = kept(name, cleared)
            test = ast.copy_location(ast.BoolOp(ast.And(), [cleared, test]), test)
        return Condition(test, ast.Tuple([ast.Name(it) for it in names]), (reads, text, parts))

    def split(
        self,
        node: ast.expr,
        group: int,
        is_negated: bool,
        parts: list[Sequence[Field]],
        names: list[str],
    ) -> ast.expr:
        """Adds a condition's parts and its operands' names, and gives the code that keeps those."""

        def operand(value: ast.expr) -> ast.expr:
            names.append(OPERAND.format(len(names)))
            return kept(names[-1], value)

        flags = is_negated * FLAG_NEGATED
        if isinstance(node, ast.UnaryOp) and is_negation(node):
            node.operand = self.split(node.operand, group, not is_negated, parts, names)
        elif isinstance(node, ast.BoolOp):
            kind = PART_ALL if isinstance(node.op, ast.And) != is_negated else PART_ANY
            parts.append((kind, group, 0, 0, []))
            inner = len(parts)
            node.values = [self.split(it, inner, is_negated, parts, names) for it in node.values]
        elif isinstance(node, ast.Compare):
            operators = [OPERATORS[type(it)] for it in node.ops]
            parts.append((PART_TERM, group, flags, self.text(node), operators))
            node.left, *node.comparators = map(operand, [node.left, *node.comparators])
        else:
            parts.append((PART_TERM, group, flags, self.text(node), []))
            return operand(node)
        return node

    def text(self, node: ast.expr) -> str:
        """As written, or as Python would write it if it takes several lines."""
        if node.lineno == node.end_lineno:
            line = self.lines[node.lineno - 1]
            text = line[node.col_offset : node.end_col_offset].decode(errors="replace")
        else:
            text = ast.unparse(node)
        limit = self.limits["condition"]
        return text if len(text) <= limit else text[:limit] + "…"
