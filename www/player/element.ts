import { type Display, type Frame, load, readDisplay, type View } from "../core/engine.js";
import { Guard } from "../core/guard.js";
import { checkIndex, isRules, SEARCH_OPTIONS } from "../core/options.js";
import { Playback } from "../core/playback.js";
import { CONNECT, LocalSource, type Move, type Remote, type Source } from "../core/source.js";
import { messageOf } from "../core/text.js";
import type { Score, Stats, Step } from "../core/types.js";
import { loadPanels } from "../panels/registry.js";
import { PlayerAttributes } from "./attributes.js";
import { Screen } from "./screen.js";
import { stepOf, wordsOf } from "./state.js";

/** A search that ends within this much work shows its total from the start. */
const FIRST_SURVEY = 30_000;
const NO_PRACTICE = "mode can be practice only for queens, with undo on.";

/**
 * A backtracking search that the reader can step through and rewind.
 *
 * @tagname unchoose-player
 * @slot - Shown in place of the player where it cannot start.
 * @fires {CustomEvent<Step | null>} step - The position has changed.
 * @fires {CustomEvent<{ name: string }>} change - The reader has changed an option.
 * @fires {CustomEvent<Score & { verdict: string, done: boolean }>} practice - The learner has made a move or taken a hint.
 * @csspart player - The outer box.
 * @csspart tools - The reader's options.
 * @csspart board - The board panel.
 * @csspart tree - The tree panel.
 * @csspart code - The code panel.
 * @csspart stack - The stack panel.
 * @csspart stats - The counters.
 * @csspart solutions - The solutions panel.
 * @csspart chart - The pruning chart.
 * @csspart narration - The sentence.
 * @csspart controls - The buttons and sliders.
 * @csspart button - Each main button.
 * @csspart error - An error message.
 * @cssprop --unchoose-paper - The background.
 * @cssprop --unchoose-light-square - Light squares.
 * @cssprop --unchoose-dark-square - Dark squares.
 * @cssprop --unchoose-text - Text and pieces.
 * @cssprop --unchoose-muted - Labels.
 * @cssprop --unchoose-line - Hairlines.
 * @cssprop --unchoose-choose - Choose steps, and the Next button.
 * @cssprop --unchoose-explore - Explore steps.
 * @cssprop --unchoose-prune - Prune steps and attacked squares.
 * @cssprop --unchoose-unchoose - Un-choose steps.
 * @cssprop --unchoose-dead-end - Dead ends.
 * @cssprop --unchoose-exhausted - Calls whose choices are used up.
 * @cssprop --unchoose-solution - Solutions.
 * @cssprop --unchoose-font - The font family outside the pictures.
 * @cssprop --unchoose-radius - The radius of the corners.
 * @cssprop --unchoose-stage-height - The height of the board and the panels beside it.
 */
export class UnchoosePlayer extends PlayerAttributes {
  readonly #guard = new Guard();
  readonly #playback = new Playback({
    view: () => this.#view(),
    update: (move) => this.#update(move),
  });
  readonly #screen = new Screen(this, {
    move: (move) => this.#move(move),
    next: () => this.next(),
    back: () => this.back(),
    togglePlay: () => (this.playing || this.#playback.jump ? this.pause() : this.play()),
    measure: () => this.measure(),
    change: (options) => this.#change(options),
    redraw: () => this.#render(),
    refresh: () => this.#playback.refresh(),
    setInSight: (isInSight) => this.#playback.setInSight(isInSight),
  });

  #display: Display | undefined;
  /** What is wrong with an attribute that the search does not read, or with loading. */
  #fault: string | undefined;
  #isUnavailable = false;
  /** Why the reader's latest change of option was not made. */
  #refusal: string | undefined;

  #needsSearch = true;
  #needsSeek = false;
  /** Where to go back to after the search was freed on removal from the page. */
  #parkedAt: number | undefined;
  #wasRemoved = false;
  #announced = 0;

  #isScheduled = false;
  /** Resolves once changed options are in playback's queue, where later moves will follow them. */
  #submitted: Promise<void> = Promise.resolve();
  #ready: Promise<void> = Promise.resolve();

  /** Resolves once the current options are applied and drawn, or refused. It never rejects. */
  get ready(): Promise<void> {
    if (this.#needsSearch) this.#schedule();
    return this.#ready;
  }

  /** The number of steps taken. */
  get index(): number {
    return this.#playback.frame?.index ?? 0;
  }

  /** The number of steps in all; null while that is not known. See `measure`. */
  get total(): number | null {
    return this.#playback.frame?.total ?? null;
  }

  /** A copy of the choices made so far. */
  get path(): unknown[] {
    return JSON.parse(this.#playback.frame?.pathJson ?? "[]");
  }

  /** The counters. */
  get stats(): Stats {
    return {
      tried: 0,
      chosen: 0,
      pruned: 0,
      unchosen: 0,
      deadEnds: 0,
      solutions: 0,
      ...this.#playback.frame?.stats,
    };
  }

  /** The latest step; null before the first. */
  get current(): Step<unknown> | null {
    return stepOf(this.#playback.frame);
  }

  /** The sentence for the current step. */
  get narration(): string {
    return this.#playback.frame?.sentence ?? "";
  }

  /** The learner's score in practice mode. */
  get score(): Score {
    return { decisions: 0, right: 0, mistakes: 0, hints: 0, ...this.#playback.frame?.score };
  }

  /** The search's options as a link would spell them; empty if they were refused. */
  get searchOptions(): Record<string, string> {
    const spelled = this.#playback.settings.filter(({ isImplied }) => !isImplied);
    return Object.fromEntries(spelled.map(({ name, value }) => [name, value]));
  }

  /** Whether it is playing, or will once it is in sight. */
  get playing(): boolean {
    return this.#playback.isPlaying;
  }

  /** Goes forward by one `stride`. */
  next(): Promise<void> {
    return this.#move(() => [this.#view().byDecision ? "decisions" : "steps", 1]);
  }

  /** Goes back by one `stride`. */
  back(): Promise<void> {
    return this.#move(() => [this.#view().byDecision ? "previous-decision" : "back"]);
  }

  /** Goes to a step, or to the last one if there are fewer. */
  async seek(index: number): Promise<void> {
    checkIndex(index);
    await this.#move(["index", index]);
  }

  /** Plays at `speed`; from the start, if it stands at the end. */
  play(): void {
    this.#guard.check();
    if (this.#display?.mode === "practice" || this.#fault) return;
    if (this.#needsSearch) this.#schedule();
    this.#playback.setPlaying(true);
  }

  /** Pauses, and stops a long jump where it has got to. */
  pause(): void {
    this.#playback.stop();
    this.#playback.setPlaying(false);
  }

  /** Works out `total` in the background, which also makes seeking quick. It gives up on a huge search. */
  async measure(): Promise<void> {
    await this.#submitted;
    await this.#playback.measure();
  }

  /** The board or the tree as an image, in the colours on screen. */
  async picture(subject: "board" | "tree" = "board", format: "svg" | "png" = "svg"): Promise<Blob> {
    await this.ready;
    const [{ picture, TREE_SIZE }] = await Promise.all([import("./picture.js"), load()]);
    const frame = await this.#playback.peek({ ...this.#view(), ...TREE_SIZE });
    return picture(frame, subject, format, this.#screen.palette);
  }

  /** @internal */
  connectedCallback(): void {
    this.adoptEarlyProperties();
    this.#wasRemoved = false;
    this.#screen.connect();
    this.#render();
    if (this.#needsSearch) this.#schedule();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#wasRemoved = true;
    this.#screen.disconnect();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.#parkIfRemoved());
  }

  /** @internal */
  protected optionChanged(name: string): void {
    const isSearch = (SEARCH_OPTIONS as readonly string[]).includes(name);
    if (isSearch) {
      this.#needsSearch = true;
      this.#parkedAt = undefined;
    }
    if (name === "step") this.#needsSeek = true;
    if (isSearch || name === "autoplay") this.#playback.setPlaying(this.autoplay);
    this.#schedule();
  }

  /** @internal */
  protected settingOf(name: string): string | undefined {
    return this.#needsSearch
      ? undefined
      : this.#playback.settings.find((it) => it.name === name)?.value;
  }

  /** Changes made in one tick are applied together. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    let applied: Promise<void> | undefined;
    queueMicrotask(() => this.#render());
    this.#submitted = load().then(
      () => {
        applied = this.#apply();
      },
      (thrown: unknown) => {
        this.#isScheduled = false;
        this.#isUnavailable = true;
        this.#fault = messageOf(thrown);
        this.pause();
        this.#render();
      },
    );
    this.#ready = this.#submitted.then(() => applied);
  }

  async #apply(): Promise<void> {
    this.#isScheduled = this.#isUnavailable = false;
    this.#fault = this.#refusal = undefined;
    const options = this.optionTexts();
    try {
      this.#display = readDisplay(options);
    } catch (thrown) {
      this.#fault = messageOf(thrown);
      this.pause();
      return this.#render();
    }
    const { step, speed, mode, panels } = this.#display;
    const index = this.#needsSeek ? step : this.#parkedAt;
    if (this.#needsSearch) this.#playback.open(() => this.#connect(options));
    // Practice has no button to stop a run.
    if (mode === "practice" && (this.playing || this.#playback.jump)) this.pause();
    this.#needsSearch = this.#needsSeek = false;
    this.#parkedAt = undefined;
    this.#playback.setSpeed(speed);
    this.#render();
    const shown =
      index === undefined ? this.#playback.refresh() : this.#playback.move(["index", index]);
    await loadPanels(panels).catch((thrown: unknown) => {
      this.#refusal = `A panel could not be loaded: ${messageOf(thrown)}`;
    });
    await shown;
    this.#render();
    // A tree is laid out for its panel, so it takes one more frame once that is there.
    await this.#playback.settled;
    this.#parkIfRemoved();
  }

  async #connect(options: string[]): Promise<Source> {
    const problem = this.problem;
    if (isRules(problem)) {
      const module = await load();
      return CONNECT in problem
        ? (problem as Remote)[CONNECT](options, module)
        : new LocalSource(options, this.#guard.watch(problem));
    }
    const source = new LocalSource(options);
    await source.survey(FIRST_SURVEY);
    return source;
  }

  /** Frees the wasm memory of a player that has left the page. A practice score is worth keeping. */
  #parkIfRemoved(): void {
    if (!this.#wasRemoved) return;
    this.pause();
    if (this.#needsSearch || !this.#playback.frame || Object.values(this.score).some(Boolean))
      return;
    this.#parkedAt = this.index;
    this.#needsSearch = true;
    this.#playback.close();
  }

  /** A move that depends on the options is given as a function, as they may not be applied yet. */
  #move(move: Move | (() => Move)): Promise<void> {
    this.#guard.check();
    this.#playback.setPlaying(false);
    this.#refusal = undefined;
    if (this.#needsSearch) this.#schedule();
    return this.#submitted.then(() => {
      if (!this.#fault) return this.#playback.move(typeof move === "function" ? move() : move);
    });
  }

  /** Makes a change that the reader asked for, unless the search would refuse it. */
  async #change(changes: Record<string, string>): Promise<void> {
    try {
      if (
        SEARCH_OPTIONS.some((name) => name in changes) &&
        this.#playback.frame &&
        !isRules(this.problem)
      ) {
        // Of two values for one name, the first counts.
        const options = [...Object.entries(changes).flat(), ...this.optionTexts()];
        new LocalSource(options).close();
      }
    } catch (thrown) {
      this.#refusal = messageOf(thrown);
      this.#render();
      return;
    }
    for (const [name, value] of Object.entries(changes)) {
      Reflect.set(this, name, value || null);
      this.#emit("change", { name });
    }
  }

  #view(): View {
    const { numbering = 0, stride, mode, panels = [] } = this.#display ?? {};
    return {
      numbering,
      byDecision: stride === "decision",
      isPractice: mode === "practice",
      hasStack: panels.includes("stack"),
      hasSolutions: panels.includes("solutions"),
      ...this.#screen.treeSize(),
    };
  }

  #update(move?: Move): void {
    this.#render();
    const { frame, jump } = this.#playback;
    if (!frame || jump) return;
    if (frame.index !== this.#announced) {
      this.#announced = frame.index;
      this.#emit("step", this.current);
    }
    if (move && ["place", "backtrack", "hint"].includes(move[0])) {
      this.#emit("practice", {
        ...frame.score,
        verdict: frame.verdict,
        done: frame.ending !== undefined,
      });
    }
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #render(): void {
    const playback = this.#playback;
    const isPractice = wordsOf(this.mode).includes("practice");
    const cannotPractise = isPractice && playback.frame?.canPractise === false;
    const fault = this.#fault ?? (cannotPractise ? NO_PRACTICE : undefined);
    const frame: Frame | undefined = fault ? undefined : playback.frame;
    this.#screen.render({
      frame,
      error: fault ?? playback.error ?? this.#refusal,
      isUnavailable: this.#isUnavailable,
      settings: Object.fromEntries(playback.settings.map(({ name, value }) => [name, value])),
      rules: isRules(this.problem) ? this.problem : undefined,
      // These shape the layout, so they are read before the wasm has come to validate them.
      panels: wordsOf(this.getAttribute("panels") ?? "board"),
      tools: wordsOf(this.tools),
      theme: wordsOf(this.theme)[0],
      isPractice,
      display: this.#display,
      isPlaying: playback.isPlaying,
      jump: playback.jump,
      wasStopped: playback.wasStopped,
    });
  }
}
