// Adds calls of the recorder to a program, and takes nothing away but `export`.
//
//     path.push(x);     becomes     frame.start(7); recorder.touch(path, 3).push(x); frame.ran();

import type { AnyNode, ClassBody } from "acorn";
import MagicString from "magic-string";
import { Event, Flag } from "../../generated/codes.js";
import { Scopes, type Variable } from "./scopes.js";
import {
  childrenOf,
  type FunctionNode,
  isFunction,
  isWrapper,
  lastName,
  nameOf,
  namesIn,
  ownNodes,
  parsed,
} from "./syntax.js";
import { RECORDER, Touches } from "./touches.js";

export const SCRIPT = "__call0";

export interface Site {
  line: number;
  offset: number;
  hasRun: boolean;
}

export interface Program {
  code: string;
  sites: Site[];
  variables: Variable[];
  functions: { name: string; first: number; last: number; flags: number; parameters: string[] }[];
  receivers: string[];
  /** Reading through descriptors is slow, so arrays are read that way only if this is so. */
  mayHaveGetters: boolean;
  /** The names that follow a dot. */
  fields: Set<string>;
}

export function instrument(source: string): Program {
  return new Instrumenter(source).program;
}

class Instrumenter {
  readonly program: Program;
  readonly #code: MagicString;
  readonly #touches: Touches;
  readonly #scopes = new Scopes();
  /** The innermost recorded call; and the one whose statements these are, unless it is a wrapper's. */
  #outer = SCRIPT;
  #frame: string | undefined = SCRIPT;
  #function: FunctionNode | undefined;
  #isModule = false;
  /** For `const f = memoize(() => …)`, the function and the declarator that names it. */
  readonly #decorated = new Map<unknown, AnyNode>();

  constructor(source: string) {
    const tree = parsed(source);
    this.#code = new MagicString(source);
    this.#touches = new Touches(source, this.#visit.bind(this), this.#wrap.bind(this));
    this.program = {
      code: "",
      sites: [],
      variables: this.#scopes.variables,
      functions: [],
      receivers: this.#touches.receivers,
      fields: new Set(source.match(/(?<=[^.]\.)[A-Za-z_$][\w$]*/g)),
      mayHaveGetters: /definePropert|defineGetter/.test(source),
    };
    this.#scopes.inFunction(SCRIPT, [], tree, () => this.#children(tree));
    const code = this.#code.toString().replace(/^#!/, "//");
    this.program.code = this.#isModule ? `"use strict";${code}` : code;
  }

  #children(node: AnyNode): void {
    for (const child of childrenOf(node)) this.#visit(child, node);
  }

  /** Text at one place keeps the order in which it was added, so these nest. */
  #around(node: AnyNode, before: string, after: string, inside: () => void): void {
    this.#code.appendLeft(node.start, before);
    inside();
    this.#code.appendLeft(node.end, after);
  }

  #wrap(node: AnyNode, parent: AnyNode, before: string, after: string): void {
    this.#around(node, before, after, () => this.#visit(node, parent));
  }

  /** A call of the frame's method, or nothing inside a wrapper. */
  #tell(call: string): string {
    return this.#frame ? `${this.#frame}.${call}` : "void 0";
  }

  #start(node: AnyNode, offset = node.start): string {
    const site = { line: node.loc?.start.line ?? 0, offset, hasRun: false };
    return this.#tell(`start(${this.program.sites.push(site) - 1})`);
  }

  /** What goes before and after an expression to report the names that it assigns. */
  #setting(names: string[]): [string, string] {
    const variables = names.map((name) => this.#scopes.find(name, SCRIPT));
    return variables.reduce<[string, string]>(
      ([before, after], { frame, id, name }) =>
        frame ? [` ${frame}.set(${before}`, `${after},${id},${name})`] : [before, after],
      ["", ""],
    );
  }

  #set(names: string[]): string {
    return this.#setting(names).join("0");
  }

  /** Passes an expression through a method of the frame. */
  #through(node: AnyNode, parent: AnyNode, method: string): void {
    this.#wrap(node, parent, ` ${this.#frame ? this.#tell(method) : ""}((`, "))");
  }

  #test(node: AnyNode, parent: AnyNode, ifFalse: number, first = "0"): void {
    if (!this.#frame) this.#visit(node, parent);
    else {
      const before = `(${this.#start(node)},${first},${this.#frame}.test((`;
      this.#wrap(node, parent, before, `),${ifFalse}))`);
    }
  }

  #body(node: AnyNode, parent: AnyNode, first = ""): void {
    this.#wrap(node, parent, `{${first};`, "}");
  }

  #visit(node: AnyNode, parent: AnyNode): void {
    const children = (): void => this.#children(node);
    if (isFunction(node)) this.#visitFunction(node, parent);
    else if (/^(For\w*Statement|BlockStatement|SwitchStatement|CatchClause)$/.test(node.type))
      this.#scopes.inBlock(this.#frame, node, () => this.#visitStatement(node));
    else if (/(Statement|Declaration)$/.test(node.type)) this.#visitStatement(node);
    else if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
      const target = node.type === "UpdateExpression" ? node.argument : node.left;
      this.#around(node, ...this.#setting(namesIn(target)), () => {
        this.#touches.target(target, node);
        if (node.type === "AssignmentExpression") this.#visit(node.right, node);
      });
    } else if (node.type === "UnaryExpression" && node.operator === "delete")
      this.#touches.target(node.argument, node);
    else if (node.type === "CallExpression") {
      const isDecorator = node.callee.type === "Identifier" && node.arguments.length === 1;
      if (isDecorator && parent.type === "VariableDeclarator")
        this.#decorated.set(node.arguments[0], parent);
      this.#touches.call(node);
    } else if (node.type === "ClassBody") this.#visitClass(node);
    else if ((node.type === "YieldExpression" || node.type === "AwaitExpression") && this.#frame) {
      const method =
        node.type === "AwaitExpression" ? "awaiting" : node.delegate ? "delegating" : "yielding";
      const after = node.argument ? ")" : ` ${this.#tell("yielding()")})`;
      this.#around(node, ` ${this.#tell("resumed")}(`, after, () => {
        if (node.argument) this.#through(node.argument, node, method);
      });
    } else children();
  }

  #visitStatement(node: AnyNode): void {
    const children = (): void => this.#children(node);
    const ran = this.#tell("ran()");
    switch (node.type) {
      case "ExpressionStatement":
      case "VariableDeclaration": {
        const values = "declarations" in node ? node.declarations.map((it) => it.init) : [];
        const defined = "expression" in node && "right" in node.expression && node.expression.right;
        const isSilent = (defined ? [defined] : values).some(isFunction) && values.length < 2;
        const after = `;${this.#set(namesIn(node))};${isSilent ? "" : ran};`;
        if ("directive" in node) this.#code.appendLeft(node.end, ";");
        else this.#around(node, `${this.#start(node)};`, after, children);
        break;
      }
      case "ReturnStatement":
        this.#around(node, `${this.#start(node)};`, ";", () => {
          if (node.argument) this.#through(node.argument, node, "returning");
          else this.#code.appendLeft(node.start, `${this.#tell("returning()")};`);
        });
        break;
      case "ThrowStatement":
        this.#around(node, `${this.#start(node)};`, ";", children);
        break;
      case "BreakStatement":
      case "ContinueStatement":
        this.#around(node, `${this.#start(node)};${ran};`, ";", children);
        break;
      case "IfStatement":
        this.#test(node.test, node, Event.failed);
        this.#body(node.consequent, node);
        if (node.alternate) this.#body(node.alternate, node);
        break;
      case "SwitchStatement":
        this.#wrap(node.discriminant, node, `(${this.#start(node)},`, ")");
        for (const clause of node.cases) this.#visit(clause, node);
        break;
      case "WhileStatement":
      case "DoWhileStatement":
        this.#test(node.test, node, Event.loopEnd);
        this.#body(node.body, node);
        break;
      case "ForStatement": {
        const { init, test, update, body } = node;
        const declared = init?.type === "VariableDeclaration" ? init : undefined;
        const set = this.#set(namesIn(declared));
        if (declared) this.#children(declared);
        else if (init) this.#wrap(init, node, `${this.#start(node)},`, "");
        if (test) this.#test(test, node, Event.loopEnd, set);
        if (update) this.#wrap(update, node, `${this.#start(update)},`, "");
        this.#body(body, node, test ? "" : `${this.#start(node)};${set};${ran}`);
        break;
      }
      case "ForInStatement":
      case "ForOfStatement":
        this.#wrap(node.right, node, ` (${this.#start(node)},`, ")");
        this.#body(node.body, node, `${this.#start(node)};${this.#set(namesIn(node.left))};${ran}`);
        break;
      case "CatchClause": {
        const set = this.#set(namesIn(node.param));
        this.#body(node.body, node, `${this.#start(node)};${set};${ran}`);
        break;
      }
      case "ExportNamedDeclaration":
      case "ExportDefaultDeclaration": {
        const { declaration } = node;
        const isNamed = node.type === "ExportNamedDeclaration" || (declaration as FunctionNode).id;
        this.#isModule = true;
        const end = declaration?.start ?? node.end;
        this.#code.update(node.start, end, isNamed ? ";" : ";module.exports=");
        if (declaration) this.#wrap(declaration, node, "", ";");
        break;
      }
      case "ImportDeclaration":
      case "ExportAllDeclaration":
        this.#code.update(
          node.start,
          node.end,
          `${this.#start(node)};require(${node.source.raw});`,
        );
        break;
      default:
        children();
    }
  }

  #visitFunction(node: FunctionNode, parent: AnyNode): void {
    const { body, loc } = node;
    const before = [this.#outer, this.#frame, this.#function] as const;
    const name = nameOf(node, this.#decorated.get(node) ?? parent);
    const isHidden = this.#function !== undefined && isWrapper(node, name, this.#function);
    const hasThis = usesThis(node);
    // In a constructor, `this` may not exist until `super` has run.
    const isMade = "kind" in parent && parent.kind === "constructor";
    const parameters = [...(hasThis && !isMade ? ["this"] : []), ...node.params.flatMap(namesIn)];
    const place = this.program.functions.length;
    this.program.functions.push({
      name: name ?? "anonymous",
      first: loc?.start.line ?? 0,
      last: loc?.end.line ?? 0,
      flags: (name ? 0 : Flag.anonymous) | (hasThis && !isMade ? Flag.method : 0),
      parameters,
    });
    for (const parameter of node.params) this.#visit(parameter, node as AnyNode);
    const frame = isHidden ? undefined : `__call${place + 1}`;
    const enter = `const ${frame}=${RECORDER}.enter(${place},${this.#outer},[${parameters}]);try{`;
    const leave = `}catch(e){throw ${frame}.failing(e)}finally{${frame}.leave()}`;
    [this.#outer, this.#frame, this.#function] = [frame ?? this.#outer, frame, node];
    this.#scopes.inFunction(frame, parameters, body, () => {
      if (body.type !== "BlockStatement") {
        if (!frame) this.#visit(body, node as AnyNode);
        else
          this.#around(body, `{${enter}${this.#start(body)};return`, `${leave}}`, () =>
            this.#through(body, node as AnyNode, "returning"),
          );
        return;
      }
      const directives = body.body.filter((statement) => "directive" in statement);
      if (frame) this.#code.appendLeft(directives.at(-1)?.end ?? body.start + 1, `;${enter}`);
      this.#children(body);
      if (frame) this.#code.appendLeft(body.end - 1, leave);
    });
    [this.#outer, this.#frame, this.#function] = before;
  }

  #visitClass(node: ClassBody): void {
    const fields = node.body.flatMap((member) =>
      member.type === "PropertyDefinition" && !member.static ? (lastName(member.key) ?? []) : [],
    );
    const hidden = fields.filter((name) => name[0] === "#").map((it) => `"${it}":this.${it}`);
    this.#children(node);
    if (hidden.length > 0)
      this.#code.appendLeft(node.end - 1, `;#__fields=${RECORDER}.fields(this,()=>({${hidden}}));`);
  }
}

function usesThis(node: FunctionNode): boolean {
  const mentions = (body: AnyNode): boolean =>
    ownNodes(body).some(
      (it) =>
        it.type === "ThisExpression" ||
        (it.type === "ArrowFunctionExpression" && mentions(it.body)),
    );
  return node.type !== "ArrowFunctionExpression" && mentions(node.body);
}
