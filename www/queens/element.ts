// A whole element around the step-wise search. Attributes and calls become commands, the controller
// moves the search in Rust, and each new frame is drawn.

import type { PropertyValues } from "@lit/reactive-element";
import { checkIndex } from "../core/arguments.js";
import { Controller } from "../core/controller.js";
import { Runner } from "../core/engine.js";
import { provisionalDisplay, specOf } from "../core/options.js";
import { localRun } from "../core/run.js";
import { type Command, toIndex, wordingOf } from "../core/state.js";
import type { Step } from "../core/types.js";
import type { OptionProperties } from "../generated/option-types.js";
import { EventReporter } from "../player/events.js";
import { InheritedLanguage } from "../player/language.js";
import { OptionElement } from "../player/option-element.js";
import { Surface } from "../player/surface.js";
import styles from "./figure.css";
import { figure } from "./figure.js";
import { FIGURE_OPTIONS, FIGURE_SEARCH_OPTIONS } from "./options.js";

export interface UnchooseQueens extends Pick<OptionProperties, (typeof FIGURE_OPTIONS)[number]> {
  addEventListener(
    type: "step",
    listener: (this: UnchooseQueens, event: CustomEvent<Step<number> | null>) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

/**
 * A small figure of the N-Queens search: the board, a sentence for each step, and four buttons.
 *
 * @tagname unchoose-queens
 * @slot - The poster. It shows until the first frame, and stays if the figure cannot start.
 * @fires {CustomEvent<Step | null>} step - The position has changed.
 * @csspart player - The outer box.
 * @csspart board - The board.
 * @csspart guide - The three moves.
 * @csspart narration - The sentence.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart error - An error message.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines each member.
export class UnchooseQueens extends OptionElement {
  static {
    OptionElement.defineOptions(UnchooseQueens, [...FIGURE_OPTIONS, "autoplay"]);
  }

  readonly #events = new EventReporter(this);
  readonly #language = new InheritedLanguage();
  readonly #controller: Controller = new Controller({
    view: () => ({}),
    language: () => this.#language.wording,
    show: (ended) => {
      this.#draw();
      this.#events.report(this.#controller.state, ended);
    },
  });
  readonly #surface = new Surface(this.attachShadow({ mode: "open" }), styles, {
    redraw: () => this.#draw(),
    setInSight: (isInSight) => this.#controller.dispatch({ type: "sight", isInSight }),
  });
  /** Aborting it ends everything that watches the page. */
  #connection: AbortController | undefined;
  #ready: Promise<void> = Promise.resolve();
  #shownIndex = 0;

  /** Resolves once the current options are applied and drawn, or refused. It never rejects. */
  get ready(): Promise<void> {
    this.#applyAttributes();
    return this.#ready;
  }

  /** The number of steps taken. */
  get index(): number {
    return this.#controller.state.frame?.index ?? 0;
  }

  /** The latest step; null before the first. */
  get current(): Step<number> | null {
    return JSON.parse(this.#controller.state.frame?.stepJson ?? "null");
  }

  /** The sentence for the current step. */
  get narration(): string {
    return this.#controller.state.frame?.sentence ?? "";
  }

  /** Whether it is playing, or will once it is in sight. */
  get playing(): boolean {
    this.#applyAttributes();
    return this.#controller.willPlay;
  }

  /** Goes forward by one `stride`. */
  next(): Promise<void> {
    return this.#send({ type: "move", move: "next" });
  }

  /** Goes back by one `stride`. */
  back(): Promise<void> {
    return this.#send({ type: "move", move: "previous" });
  }

  /** Goes to a step, or to the last one if there are fewer. */
  async seek(index: number): Promise<void> {
    checkIndex(index);
    await this.#send({ type: "move", move: toIndex(index) });
  }

  /** Plays at `speed`; from the start, if it stands at the end. */
  play(): void {
    this.#send({ type: "play" });
  }

  /** Pauses, and stops a long jump where it has got to. */
  pause(): Promise<void> {
    return this.#send({ type: "pause" });
  }

  /** Gives the keys to the figure. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>(".player")?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#surface.connect(signal);
    this.#language.follow(this, () => this.#controller.dispatch({ type: "refresh" }), signal);
    this.#controller.dispatch({ type: "presence", isOnPage: true });
    this.#draw();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.isConnected || this.#send({ type: "presence", isOnPage: false }));
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    super.update(changed);
    this.#applyAttributes();
  }

  /** @internal */
  protected defaultOf(name: string): string {
    return name === "controls" ? "simple" : (specOf(name)?.default ?? "");
  }

  /** Puts changed attributes in the queue, ahead of whatever is asked for next. */
  #applyAttributes(): void {
    // This is when properties that were set before the element was defined take effect.
    if (!this.hasUpdated && this.renderRoot) this.performUpdate();
    const changed = this.takeChanges();
    if (changed.length === 0) return;
    const isNew =
      this.#controller.state.hasNoWasm ||
      ["problem", ...FIGURE_SEARCH_OPTIONS].some((name) => changed.includes(name));
    this.#ready = this.#controller.dispatch({
      type: "configure",
      options: this.textsOf(FIGURE_OPTIONS),
      connect: isNew ? async (options) => localRun(Runner.search(options)) : undefined,
      seeks: changed.includes("step"),
      plays: isNew || changed.includes("autoplay") ? this.autoplay : undefined,
    });
  }

  #send(command: Command): Promise<void> {
    this.#applyAttributes();
    return this.#controller.dispatch(command);
  }

  #draw(): void {
    if (!this.#surface.isOnPage) return;
    const { state } = this.#controller;
    const template = figure(state, wordingOf(state, this.#language.wording), {
      move: (move) => this.#send({ type: "move", move }),
      togglePlay: () => (this.playing || state.jump ? this.pause() : this.play()),
    });
    const { theme } = state.display ?? provisionalDisplay(this.textsOf(["theme"]));
    this.#surface.render(template, theme);
    this.#surface.paint(this.index > this.#shownIndex && !state.frame?.isPreview);
    this.#shownIndex = this.index;
  }
}
