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
    readonly wrap: (node: AnyNode, parent: AnyNode, before: string, after: string) => void,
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
    // A call around part of `a?.b.c` would end the chain there.
    if (member.object.type === "Super" || (isOptional(member.object) && !member.optional))
      this.visit(member.object, member);
    else this.#touch(member.object, member, "touch");
    this.visit(member.property, member);
  }

  #touch(node: AnyNode, parent: AnyNode, method: "touch" | "bind"): void {
    const receiver = this.receivers.push(this.source.slice(node.start, node.end)) - 1;
    this.wrap(node, parent, ` ${RECORDER}.${method}(`, `,${receiver})`);
  }

  call(node: CallExpression): void {
    const { callee, arguments: args } = node;
    const isMember = callee.type === "MemberExpression";
    if (isMember && (callee.computed || CHANGES_RECEIVER.test(lastName(callee) ?? "")))
      this.#receiver(callee);
    else this.visit(callee, node);
    const bound = isMember && lastName(callee) === "bind" && lastName(bare(callee.object));
    const binds = CHANGES_RECEIVER.test(bound || "");
    const changes = binds || CHANGES_ARGUMENT.test(this.source.slice(callee.start, callee.end));
    for (const argument of args) {
      if (changes && argument === args[0] && argument.type !== "SpreadElement")
        this.#touch(argument, node, binds ? "bind" : "touch");
      else this.visit(argument, node);
    }
  }
}

function isOptional(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}
