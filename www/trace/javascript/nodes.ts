// The trees and linked lists of interview sites, which write both as plain arrays.

class TreeNode {
  constructor(
    public val: unknown = 0,
    public left: TreeNode | null = null,
    public right: TreeNode | null = null,
  ) {}
}

class ListNode {
  constructor(
    public val: unknown = 0,
    public next: ListNode | null = null,
  ) {}
}

/** Level by level, with null for a missing child. */
function makeTree(values: unknown[]): TreeNode | null {
  const nodes = values.map((value) => (value === null ? null : new TreeNode(value)));
  let child = 1;
  for (const node of nodes)
    if (node) [node.left, node.right] = [nodes[child++] ?? null, nodes[child++] ?? null];
  return nodes[0] ?? null;
}

const makeList = (values: unknown[]): ListNode | null =>
  values.reduceRight<ListNode | null>((next, value) => new ListNode(value, next), null);

export const NODES = { TreeNode, ListNode, makeTree, makeList };
// The build shortens the names of classes, and the reader sees these.
for (const [value, maker] of Object.entries(NODES)) Object.defineProperty(maker, "name", { value });

const isNode = (value: unknown): value is TreeNode | ListNode =>
  [TreeNode.prototype, ListNode.prototype].includes(Object.getPrototypeOf(value ?? 0));

/** The array that would make this tree or linked list, if it is one. `limit` ends a cycle. */
export function flattened(root: object, limit: number): unknown[] | undefined {
  if (!isNode(root)) return undefined;
  const nodes: unknown[] = [root];
  for (const node of nodes)
    if (nodes.length < limit && isNode(node))
      nodes.push(...(node instanceof TreeNode ? [node.left, node.right] : [node.next]));
  return nodes.slice(0, nodes.findLastIndex(Boolean) + 1).map((it) => (isNode(it) ? it.val : it));
}
