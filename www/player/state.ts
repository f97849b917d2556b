// What the templates are given. A panel is a function of this and holds no search state.

import type { Display, Frame } from "../core/engine.js";
import type { Move } from "../core/source.js";
import type { Kind, Rules, Step } from "../core/types.js";

export interface State {
  frame: Frame | undefined;
  error: string | undefined;
  /** Whether the wasm could not be loaded. */
  isUnavailable: boolean;
  /** Every option of the search, in its plain spelling. */
  settings: Record<string, string>;
  /** The reader's own problem. */
  rules: Rules | undefined;
  panels: string[];
  tools: string[];
  theme: string | undefined;
  isPractice: boolean;
  display: Display | undefined;
  isPlaying: boolean;
  jump: { fraction?: number } | undefined;
  wasStopped: boolean;
}

export interface Actions {
  move(move: Move): void;
  next(): void;
  back(): void;
  togglePlay(): void;
  measure(): void;
  /** Changes options on the reader's behalf; an empty value removes one. */
  change(options: Record<string, string>): void;
  /** Draws the same frame again. */
  redraw(): void;
  /** Asks for a new frame of the same position. */
  refresh(): void;
  setInSight(isInSight: boolean): void;
}

/** What belongs to the reader's hands, not to the search. */
export interface Hands {
  /** The option that a click on a square changes. */
  pen?: "given" | "blocked";
  /** The square that the keyboard is on. */
  square: [row: number, col: number];
  /** The tree node that the keyboard is on, until the position changes. */
  node?: { index: number; place: number };
  /** The length of the timeline while the total is unknown. It holds still during a drag. */
  span: number;
  isDragging?: boolean;
  showsKeys?: boolean;
  /** The listing that was last copied. */
  copied?: string;
  chartMeasure?: "tried" | "nodes";
}

export interface Context extends State {
  actions: Actions;
  hands: Hands;
}

/** A context that has something to show. */
export type Shown = Context & { frame: Frame };

export function stepOf(frame: Frame | undefined): Step<unknown> | null {
  if (!frame?.kind) return null;
  const { index, kind, depth, choiceJson, pathJson } = frame;
  return {
    index,
    kind: kind as Kind,
    depth,
    choice: JSON.parse(choiceJson),
    path: JSON.parse(pathJson),
  };
}

export function wordsOf(text: unknown): string[] {
  return (
    String(text)
      .normalize("NFKC")
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}
