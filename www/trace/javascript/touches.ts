// Finds the objects that a statement may change, and passes each through the recorder's `touch`.

import type { AnyNode, CallExpression, MemberExpression } from "acorn";
import { bare, childrenOf, lastName } from "./syntax.js";

export const RECORDER = "__trace";

/** The only ways in which JavaScript's own functions change an object. */
const CHANGES_RECEIVER =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear|getOrInsert\w*)$/;
const CHANGES_ARGUMENT = /^(Object\.(assign|define\w+)|Reflect\.(set|de\w+)|.*\.(call|apply))$/s;

export class Touches {
  /** The source of each thing that is touched. */
  readonly receivers = [""];

  constructor(
    readonly source: string,
    readonly visit: (node: AnyNode, parent: AnyNode) => void,
    readonly around: (node: AnyNode, before: string, after: string, inside: () => void) => void,
    /** Puts text around a node when it comes to be visited. */
    readonly mark: (node: AnyNode, before: string, after: string) => void,
  ) {}

  /** The place that is assigned or deleted, or a pattern of such places. */
  target(node: AnyNode, parent: AnyNode): void {
    if (node.type === "MemberExpression") this.#receiver(node);
    else if (node.type === "AssignmentPattern") {
      this.target(node.left, node);
      this.visit(node.right, node);
    } else if (node.type === "Property") this.target(node.value, node);
    else if (/Pattern|RestElement|Parenthesized|Chain/.test(node.type))
      for (const child of childrenOf(node)) this.target(child, node);
    else this.visit(node, parent);
  }

  #receiver(member: MemberExpression): void {
    const { object } = member;
    const root = rootOf(object);
    // A call around part of `a?.b.c` would end the chain there, so all that `a` holds is touched.
    const isChained = isOptional(object) && !member.optional;
    if (isChained && root.type !== "Super")
      this.mark(root, ` ${RECORDER}.touchAll(`, `,${this.noteReceiver(root)})`);
    if (isChained || object.type === "Super") this.visit(object, member);
    else this.#touch(object, member, "touch");
    this.visit(member.property, member);
  }

  noteReceiver(node: AnyNode): number {
    return this.receivers.push(this.source.slice(node.start, node.end)) - 1;
  }

  #touch(node: AnyNode, parent: AnyNode, method: "touch" | "bind"): void {
    const receiver = this.noteReceiver(node);
    this.around(node, ` ${RECORDER}.${method}(`, `,${receiver})`, () => this.visit(node, parent));
  }

  call(node: CallExpression): void {
    const { callee } = node;
    const isInherited = callee.type === "MemberExpression" && callee.object.type === "Super";
    if (isInherited && !node.optional)
      this.around(node, `(${RECORDER}.touch(this,0),`, ")", () => this.#call(node));
    else this.#call(node);
  }

  #call(node: CallExpression): void {
    const { callee, arguments: args } = node;
    const isMember = callee.type === "MemberExpression";
    if (isMember && (callee.computed || CHANGES_RECEIVER.test(lastName(callee) ?? "")))
      this.#receiver(callee);
    else this.visit(callee, node);
    const bound = isMember && lastName(callee) === "bind" && lastName(bare(callee.object));
    const binds = CHANGES_RECEIVER.test(bound || "");
    const changes = binds || CHANGES_ARGUMENT.test(this.source.slice(callee.start, callee.end));
    // In `items.forEach(seen.add, seen)`, a method and its receiver are passed side by side.
    const passesMethod = args.some(
      (it) => it.type === "MemberExpression" && CHANGES_RECEIVER.test(lastName(it) ?? ""),
    );
    for (const argument of args) {
      if ((passesMethod || (changes && argument === args[0])) && argument.type !== "SpreadElement")
        this.#touch(argument, node, binds ? "bind" : "touch");
      else this.visit(argument, node);
    }
  }
}

function rootOf(node: AnyNode): AnyNode {
  if (node.type === "MemberExpression") return rootOf(node.object);
  return node.type === "CallExpression" ? rootOf(node.callee) : node;
}

function isOptional(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}
