/** What a step does. */
export type Kind =
  "choose" | "explore" | "prune" | "unchoose" | "dead-end" | "exhausted" | "solution";

/** One step of a search. */
export interface Step<Choice = number> {
  /** From 1; position 0 is before the first step. */
  index: number;
  kind: Kind;
  /** The choice's place in the path, or `path.length` where `choice` is null. */
  depth: number;
  /** Null for `dead-end`, `exhausted` and `solution`. */
  choice: Choice | null;
  /** The path after this step: a copy that later steps leave alone. */
  path: Choice[];
}

/** `tried` counts candidates taken up; the others count steps of their kind. */
export interface Stats {
  tried: number;
  chosen: number;
  pruned: number;
  unchosen: number;
  deadEnds: number;
  solutions: number;
}

/** A problem of your own. Each rule must depend on the path alone. */
export interface Rules<Choice = unknown> {
  /** What may come next, in which order? Choices are numbers, strings or small plain values. */
  choices(path: Choice[]): readonly Choice[];
  /** Is this path, newest choice included, hopeless? A string is the reason why. */
  fail(path: Choice[]): boolean | string | null | undefined;
  /** Is it a complete answer? */
  success(path: Choice[]): boolean;
}

export type ProblemName = "queens" | "subset-sum" | "permutations" | "sudoku" | "knights-tour";

/** Row and column, from 0. */
export type Square = readonly number[] | { row: number; col: number };

/** The options of a search. Each may also be given as text, as in an attribute or a link. */
export interface Options<Choice = number> {
  problem?: ProblemName | Rules<Choice>;
  /** Queens: 1 to 32, default 8. Knight's tour: 1 to 16, default 5. */
  n?: number | string;
  order?: "check-first" | "place-first";
  find?: "all" | "first";
  /** Queens. */
  pruning?: "early" | "none" | "lookahead";
  /** Queens: squares that a solution must use. */
  given?: readonly Square[] | string;
  /** Queens: squares that it must not. */
  blocked?: readonly Square[] | string;
  /** Queens: `off` runs the solver without its un-choose line. */
  undo?: "on" | "off";
  /** Subset sum: whole numbers. Permutations: labels. */
  items?: readonly (number | string)[] | string;
  /** Subset sum. */
  target?: number | string;
  /** Sudoku: the grid as text. */
  puzzle?: string;
  /** Sudoku and knight's tour. */
  pick?: "in-order" | "fewest-first";
  /** Knight's tour. */
  start?: Square | string;
}

/** How a learner is doing in practice mode. */
export interface Score {
  decisions: number;
  /** Decisions made with no wrong move and no hint. */
  right: number;
  mistakes: number;
  hints: number;
}
