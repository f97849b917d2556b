// What a panel is, and what it is given. It is a function of this and holds no search state.

import type { Frame, Move, View } from "../core/engine.js";
import type { Display, Texts } from "../core/options.js";
import type { Palette } from "../core/palette.js";
import type { Say } from "../core/text.js";
import type { Rules } from "../core/types.js";

/** The exports of `www/panels/<name>.ts`. Its title is the catalogue's `option.panels.<name>`. */
export interface Panel {
  body(context: Shown): unknown;
  /** Controls at the right of the title. */
  extras?(context: Shown): unknown;
  /** A title other than the usual. */
  title?(context: Shown): string;
  /** Its part of the next frame's view. It is asked after each drawing, and a change brings a new frame. */
  request?(context: Context, body: HTMLElement): View;
  /** Called after each drawing, for work that needs the layout. */
  drawn?(context: Shown, body: HTMLElement): void;
}

export interface Actions {
  move(move: Move | "next" | "previous"): Promise<void>;
  togglePlay(): void;
  /** Resolves once the run's total has been measured and shown. */
  measure(): Promise<void>;
  /** Changes options on the reader's behalf, with squares as they are shown. Null removes one. */
  change(options: Record<string, string | null>): void;
  /** Draws the same frame again, and asks the panels for their requests. */
  redraw(): void;
  /** The current position in another view, which is not shown. */
  peek(view: View): Promise<Frame>;
}

export interface Context {
  frame: Frame | undefined;
  /** Every option of the search, in its plain spelling. */
  settings: Texts;
  display: Display;
  /** The reader's own problem. */
  rules: Rules | undefined;
  isPractice: boolean;
  isPlaying: boolean;
  /** Set during a long jump. `fraction` is missing where the distance is not known. */
  jump: { fraction?: number } | undefined;
  wasStopped: boolean;
  /** A message that takes the sentence's place. */
  error: string | undefined;
  /** Something that is new for each run, so that what was kept of another can be told apart. */
  run: object | undefined;
  say: Say;
  palette: Palette;
  actions: Actions;
  /** The element, for the author's slots. */
  host: HTMLElement;
  /** What belongs to the reader and not to the run, such as a focus. `make` is called once a player. */
  own<Value>(make: () => Value): Value;
}

/** A context that has something to show. */
export type Shown = Context & { frame: Frame };
