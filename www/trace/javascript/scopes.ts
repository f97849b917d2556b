import type { AnyNode } from "acorn";
import { childrenOf, namesIn, ownNodes } from "./syntax.js";

export interface Variable {
  id: number;
  name: string;
  /** The name of the constant that holds its call; undefined where that call is not recorded. */
  frame: string | undefined;
  /** Where it lives, if that is less than its whole function. */
  block: { start: number; end: number } | undefined;
  /** Whether it hides another variable of the same call. */
  shadows: boolean;
}

/** Finds the declaration that a name refers to. */
export class Scopes {
  readonly variables: Variable[] = [];
  readonly #open: Map<string, Variable>[] = [];

  /** Runs `visit` inside a function's or the script's scope. */
  inFunction(frame: string | undefined, given: string[], body: AnyNode, visit: () => void): void {
    const names = [...given, ...hoistedIn(body).flatMap(namesIn), ...declaredIn(body)];
    this.#within(names, frame, undefined, visit);
  }

  inBlock(frame: string | undefined, block: AnyNode, visit: () => void): void {
    const caught = block.type === "CatchClause" ? namesIn(block.param) : [];
    const range = { start: block.start, end: block.end };
    this.#within([...caught, ...declaredIn(block)], frame, range, visit);
  }

  /** A name that nothing declares is a global. */
  find(name: string, script: string): Variable {
    const found = this.#lookUp(name) ?? this.#declare(name, script, undefined);
    if (!this.#lookUp(name)) this.#open[0]?.set(name, found);
    return found;
  }

  #lookUp(name: string): Variable | undefined {
    return this.#open.findLast((scope) => scope.has(name))?.get(name);
  }

  #declare(name: string, frame: string | undefined, block: Variable["block"]): Variable {
    const shadows = block !== undefined && this.#lookUp(name)?.frame === frame;
    const variable = { id: this.variables.length, name, frame, block, shadows };
    this.variables.push(variable);
    return variable;
  }

  #within(names: string[], frame: string | undefined, block: Variable["block"], visit: () => void) {
    this.#open.push(new Map(names.map((name) => [name, this.#declare(name, frame, block)])));
    visit();
    this.#open.pop();
  }
}

/** The `var` declarations of a function's body, at any depth. */
export function hoistedIn(body: AnyNode): AnyNode[] {
  return ownNodes(body).filter(
    (node) => node.type === "VariableDeclaration" && node.kind === "var",
  );
}

/** The names that belong to this block itself: all but those of `var`. */
function declaredIn(block: AnyNode): string[] {
  const parts = block.type === "SwitchStatement" ? block.cases : [block];
  return parts
    .flatMap(childrenOf)
    .filter((node) => node.type.endsWith("Declaration") && !("kind" in node && node.kind === "var"))
    .flatMap(namesIn);
}
