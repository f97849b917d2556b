import { DISPLAY_OPTIONS, isRules, optionText, SEARCH_OPTIONS } from "../core/options.js";
import type { ProblemName, Rules, Square } from "../core/types.js";

const OPTIONS = [...SEARCH_OPTIONS, ...DISPLAY_OPTIONS];
const NUMERIC = ["n", "target", "step", "numbering", "speed"];

/** What a property reads as while its attribute is missing and no search has said otherwise. */
const DEFAULTS: Record<string, string> = {
  problem: "queens",
  n: "8",
  order: "check-first",
  find: "all",
  pruning: "early",
  undo: "on",
  pick: "in-order",
  step: "0",
  panels: "board",
  stride: "step",
  language: "javascript",
  numbering: "0",
  mode: "watch",
  speed: "2",
  theme: "auto",
};

// There is no HTMLElement during server rendering.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** The player's options. Each property mirrors the attribute of its name, which is the truth. */
export abstract class PlayerAttributes extends Base {
  static readonly observedAttributes: string[] = [...OPTIONS, "autoplay"];

  /** A built-in problem, or (as a property only) three rules of your own. @attr */
  declare problem: ProblemName | Rules;
  /** The size of the board. @attr */
  declare n: number;
  /** Whether a choice is checked before or after it is placed. @attr */
  declare order: "check-first" | "place-first";
  /** Whether the search halts at its first solution. @attr */
  declare find: "all" | "first";
  /** Queens: how soon the search gives up on a board. @attr */
  declare pruning: "early" | "none" | "lookahead";
  /** Queens: squares that a solution must use, such as `4,1 3,3`. @attr */
  declare given: string | readonly Square[];
  /** Queens: squares that a solution must not use. @attr */
  declare blocked: string | readonly Square[];
  /** Queens: `off` runs the solver without its un-choose line. @attr */
  declare undo: "on" | "off";
  /** The numbers to sum, or the labels to permute. @attr */
  declare items: string | readonly (string | number)[];
  /** Subset sum: the sum to reach. @attr */
  declare target: number;
  /** Sudoku: the grid as text. @attr */
  declare puzzle: string;
  /** Sudoku and knight's tour: which candidate goes first. @attr */
  declare pick: "in-order" | "fewest-first";
  /** Knight's tour: the first square. @attr */
  declare start: string | Square;
  /** Seeks when it is set. It does not follow `index`. @attr */
  declare step: number;
  /** Any of `board tree code stack stats solutions chart`. @attr */
  declare panels: string;
  /** Options that the reader may change: any of `order find pruning undo squares`. @attr */
  declare tools: string;
  /** Whether Next and Back stop at every step or only at decisions. @attr */
  declare stride: "step" | "decision";
  /** The language of the code panel. @attr */
  declare language: "javascript" | "python" | "java" | "rust";
  /** What the first row and column are called on screen. @attr */
  declare numbering: 0 | 1;
  /** In `practice` the reader makes the decisions. @attr */
  declare mode: "watch" | "practice";
  /** Steps a second. @attr */
  declare speed: number;
  /** `auto` follows the page. @attr */
  declare theme: "auto" | "light" | "dark";

  /** Arrays and rules that were set as properties, each with the attribute that went with it. */
  readonly #objects = new Map<string, { value: object; text: string | null }>();

  static {
    for (const name of OPTIONS) {
      Object.defineProperty(PlayerAttributes.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: PlayerAttributes): unknown {
          return this.#read(name);
        },
        set(this: PlayerAttributes, value: unknown): void {
          this.#write(name, value);
        },
      });
    }
  }

  /** Whether it starts playing by itself. @attr */
  get autoplay(): boolean {
    // Some frameworks write a false boolean as the text "false".
    return !/^\s*(false|0|no|off)\s*$/i.test(this.getAttribute("autoplay") ?? "false");
  }

  set autoplay(isOn: boolean) {
    const isSet = (isOn as unknown) === "" || (Boolean(isOn) && String(isOn) !== "false");
    this.toggleAttribute("autoplay", isSet);
    if (isSet && !this.autoplay) this.setAttribute("autoplay", "");
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (this.#objects.get(name)?.text !== after) this.#objects.delete(name);
    // Frameworks set the same value again at every render. Only `step` means something by that.
    if (before !== after || name === "step") this.optionChanged(name);
  }

  /** @internal */
  protected abstract optionChanged(name: string): void;

  /** The value that the current search took for a missing attribute. @internal */
  protected abstract settingOf(name: string): string | undefined;

  /** Passes on properties that were set before the element was defined. @internal */
  protected adoptEarlyProperties(): void {
    for (const name of PlayerAttributes.observedAttributes) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Names and values in turns, for Rust to validate. @internal */
  protected optionTexts(): string[] {
    return OPTIONS.flatMap((name) => {
      const text = this.getAttribute(name);
      return text === null ? [] : [name, text];
    });
  }

  #read(name: string): unknown {
    const text = this.getAttribute(name) ?? this.settingOf(name) ?? DEFAULTS[name] ?? "";
    const isNumber = NUMERIC.includes(name) && text.trim() !== "" && !Number.isNaN(Number(text));
    return this.#objects.get(name)?.value ?? (isNumber ? Number(text) : text);
  }

  #write(name: string, value: unknown): void {
    const wasRules = name === "problem" && this.#objects.has(name);
    if (wasRules && value === this.#read(name)) return;
    const areRules = name === "problem" && isRules(value);
    const text = value === null || value === undefined || areRules ? null : optionText(name, value);
    this.#objects.delete(name);
    if (typeof value === "object" && value !== null) this.#objects.set(name, { value, text });
    if (text === null) this.removeAttribute(name);
    else this.setAttribute(name, text);
    if (wasRules || areRules) this.optionChanged(name);
  }
}
