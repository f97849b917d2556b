"""The trees and linked lists of interview sites, which write both as plain lists."""

from collections.abc import Iterable
from typing import Any


class TreeNode:
    # The recorder looks inside the program's own classes only.
    __module__ = "__main__"

    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


class ListNode:
    __module__ = "__main__"

    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


def make_tree(values: Iterable[object]) -> TreeNode | None:
    """Level by level, with None for a missing child."""
    nodes = [None if value is None else TreeNode(value) for value in values]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def make_list(values: Iterable[object]) -> ListNode | None:
    head = None
    for value in reversed(list(values)):
        head = ListNode(value, head)
    return head


def flattened(root: TreeNode | ListNode, limit: int) -> list[object]:
    """The list that would make this tree or linked list. `limit` ends one that has a cycle."""
    nodes: list[Any] = [root]
    for node in nodes:
        if len(nodes) < limit and type(node) is TreeNode:
            nodes += (node.left, node.right)
        elif len(nodes) < limit and type(node) is ListNode:
            nodes.append(node.next)
    while nodes[-1] is None:
        nodes.pop()
    return [node.val if type(node) in (TreeNode, ListNode) else node for node in nodes]
