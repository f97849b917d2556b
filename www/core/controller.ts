import { Clock } from "./clock.js";
import { type Frame, load, type Move, type View } from "./engine.js";
import type { Run } from "./run.js";
import { nextTask, takeTurn } from "./slices.js";
import {
  type Command,
  type Configure,
  isPending,
  isPractising,
  letsJumpGoOn,
  playsAfter,
  readDisplayKeeping,
  type State,
  startsAfresh,
  toIndex,
  viewOf,
  wordingOf,
} from "./state.js";
import { type Refusal, refusal, type Wording } from "./text.js";

/** After this many slices a move is a long jump: it shows its progress, and a command ends it. */
const PATIENCE = 14;
/** A long jump shows its position once in this many slices. */
const PROGRESS = 6;
/** Work in the background shows once in this many slices. */
const PREPARED = 24;
/** Above this many steps a second there is no motion, and the text for screen readers waits. */
const RUSH = 6;

/** What the controller needs from whoever shows its state. */
export interface Host {
  /** The parts of a frame that the panels want. */
  view(): View;
  language(): Wording;
  /** The state has changed. `ended` is the command that has just ended, if one has. */
  show(ended?: Command): void;
}

/**
 * Applies commands to one state value, strictly in order. So commands end in the same state whether
 * they are given at once or awaited one by one, unless one of them is a long jump. It has no DOM.
 */
export class Controller {
  #state: State = { settings: [] };
  /** The first is being applied. */
  readonly #queue: { command: Command; resolve: () => void }[] = [];
  #draining: Promise<void> | undefined;
  #run: Run | undefined;
  #preparing: Run | undefined;
  readonly #totals = new WeakMap<Run, Promise<void>>();
  readonly #clock = new Clock((steps) => this.dispatch({ type: "tick", steps }));
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  get state(): State {
    return this.#state;
  }

  /** Whether it plays once the commands given so far are applied. */
  get willPlay(): boolean {
    const waiting = this.#queue.map(({ command }) => playsAfter(command));
    return waiting.findLast((it) => it !== undefined) ?? this.#state.isPlaying ?? false;
  }

  /** Resolves once the command is applied and shown. It never rejects. */
  dispatch(command: Command): Promise<void> {
    return new Promise((resolve) => {
      this.#queue.push({ command, resolve });
      this.#draining ??= Promise.resolve().then(() => this.#drain());
    });
  }

  /** The current position in another view. */
  async peek(view: View): Promise<Frame> {
    const into: Frame[] = [];
    await this.dispatch({ type: "peek", view, into });
    const { searchRefusal, fault } = this.#state;
    if (!into[0]) throw searchRefusal ?? fault ?? refusal({ id: "player.nothing" });
    return into[0];
  }

  /** Measures the total in the background, between commands, which gives up after a second or two. */
  async measure(): Promise<void> {
    if (this.#queue.length > 0) await this.dispatch({ type: "refresh" });
    const run = this.#run;
    if (!run) return;
    if (!this.#totals.has(run)) this.#totals.set(run, this.#measureTotal(run));
    await this.#totals.get(run);
  }

  async #measureTotal(run: Run): Promise<void> {
    try {
      while (run === this.#run && !(await run.measureTotal())) await nextTask();
    } catch (fault) {
      if (run === this.#run) this.#set({ fault });
    }
    if (run === this.#run) await this.dispatch({ type: "refresh" });
  }

  /** Fills in what frames leave pending, between commands, and shows it as it comes. */
  async #prepare(run: Run): Promise<void> {
    this.#preparing = run;
    try {
      for (let slices = 1; run === this.#run && isPending(this.#state.frame); slices++) {
        await takeTurn();
        if (run !== this.#run) break;
        if ((await run.prepare()) || slices % PREPARED === 0)
          await this.dispatch({ type: "refresh" });
      }
    } catch (fault) {
      if (run === this.#run) this.#set({ fault });
    }
    if (this.#preparing === run) this.#preparing = undefined;
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) await this.#serve(0);
    this.#draining = undefined;
  }

  async #serve(place: number): Promise<void> {
    const entry = this.#queue[place];
    if (!entry) return;
    try {
      await this.#apply(entry.command);
    } catch (fault) {
      this.#set({ fault, isPlaying: false });
    }
    this.#settle(place === 0);
    // Searching and drawing in one task would hold up the page.
    if (entry.command.type === "tick" && this.#state.frame?.isPreview) await nextTask();
    // These two change nothing on screen, and come for hundreds of players at once.
    if (!["sight", "presence"].includes(entry.command.type)) this.#show(entry.command);
    this.#queue.splice(place, 1);
    entry.resolve();
  }

  async #apply(command: Command): Promise<void> {
    const wasPlaying = this.#state.isPlaying;
    this.#set({ isPlaying: playsAfter(command) ?? wasPlaying });
    switch (command.type) {
      case "configure":
        return this.#configure(command);
      case "move":
        return this.#travel(this.#byStride(command.move, 1));
      case "tick":
        return this.#tick(command.steps);
      case "play":
        if (this.#state.frame?.ending === undefined || isPractising(this.#state)) {
          await this.#opened();
          return;
        }
        return this.#travel({ index: 0 });
      case "pause":
        return this.#state.frame?.isPreview ? this.#takeFrame() : undefined;
      case "refresh":
        return this.#takeFrame();
      case "sight":
        return this.#set({ isOutOfSight: !command.isInSight });
      case "presence":
        return this.#set({ isRemoved: !command.isOnPage });
      case "peek": {
        const run = await this.#opened();
        if (!run) return;
        let frame = await this.#frameOf(run, command.view);
        for (let isDone = false; isPending(frame) && !isDone; ) {
          await nextTask();
          isDone = await run.prepare();
          if (isDone) frame = await this.#frameOf(run, command.view);
        }
        command.into.push(frame);
      }
    }
  }

  /** What holds after every command. */
  #settle(mayClose: boolean): void {
    if (this.#state.isRemoved && mayClose) this.#close();
    // Practice has no button to stop a run.
    if (!this.#run || isPractising(this.#state)) this.#set({ isPlaying: false });
    const { isPlaying, isOutOfSight, display } = this.#state;
    this.#clock.setSpeed(display?.speed ?? 1);
    this.#clock.setRunning(Boolean(isPlaying && !isOutOfSight));
    const run = this.#run;
    if (run && run !== this.#preparing && !isOutOfSight && isPending(this.#state.frame))
      this.#prepare(run);
  }

  async #configure({ options, connect, seeks, replays }: Configure): Promise<void> {
    await load().catch((thrown: unknown) => {
      this.#set({ isUnavailable: true });
      throw thrown;
    });
    if (!this.#state.display) await takeTurn();
    const { display, refusal } = readDisplayKeeping(options, this.#state.display);
    this.#set({ display, displayRefusal: refusal, isUnavailable: false });
    if (connect) await this.#replaceRun({ connect, options });
    if (this.#state.searchRefusal) return this.#takeFrame();

    if (replays && display.moves) {
      await this.#travel({ replay: { moves: display.moves } });
      // A seek would wipe what the learner was last told, or at step 0 the score.
      if (options.step === undefined || this.#state.frame?.index === display.step) return;
    }
    const isSeeking = seeks && refusal?.option !== "step";
    await (isSeeking ? this.#travel(toIndex(display.step)) : this.#takeFrame());
  }

  async #replaceRun(origin: NonNullable<State["origin"]>): Promise<void> {
    try {
      const run = await origin.connect(origin.options);
      const settings = await run.settings();
      this.#close();
      this.#run = run;
      this.#set({ origin, settings, frame: undefined, searchRefusal: undefined });
    } catch (searchRefusal) {
      this.#set({ searchRefusal, isPlaying: false });
      if ((searchRefusal as Refusal)?.option) return;
      this.#close();
      this.#set({ origin: undefined, settings: [], frame: undefined });
    }
    this.#set({ fault: undefined, wasStopped: false });
  }

  /** The run. One that was freed is opened again, and brought back to the frame on screen. */
  async #opened(): Promise<Run | undefined> {
    const { origin, frame } = this.#state;
    if (this.#run || !origin) return this.#run;
    const run = await origin.connect(origin.options);
    const { moves, given } = frame?.practice ?? {};
    const goTo = async (move: Move): Promise<void> => {
      await run.headFor(move);
      while (!(await run.work())) await nextTask();
    };
    if (moves) await goTo({ replay: { moves, count: given || undefined } });
    if (frame && (await this.#frameOf(run, {})).index !== frame.index)
      await goTo({ index: frame.index });
    this.#run = run;
    return run;
  }

  #close(): void {
    this.#run?.close();
    this.#run = undefined;
  }

  #byStride(move: Move | "next" | "previous", count: number): Move {
    const { byDecision } = viewOf(this.#state);
    if (move === "next") return byDecision ? { decisions: count } : { steps: count };
    if (move === "previous") return byDecision ? "previousDecision" : "back";
    return move;
  }

  async #travel(move: Move): Promise<void> {
    const run = await this.#opened();
    if (!run) return;
    const from = this.#state.frame?.index ?? 0;
    this.#set({ fault: undefined, wasStopped: false });
    try {
      await run.headFor(move);
      for (let slices = 1; !(await run.work()); slices++) {
        await nextTask();
        const isLong = slices >= PATIENCE;
        if (await this.#isCutShort(isLong)) return this.#set({ wasStopped: isLong });
        if (!isLong || (slices - PATIENCE) % PROGRESS !== 0) continue;
        this.#set({ jump: {} });
        await this.#takeFrame();
        this.#set({ jump: { fraction: progress(move, from, this.#state.frame) } });
        await nextTask();
        this.#show();
        await nextTask();
      }
    } finally {
      // After a broken rule, this is the last good step.
      this.#set({ jump: undefined });
      await this.#takeFrame();
    }
  }

  /** Serves the commands that can pass a long jump, and says whether another ends it. */
  async #isCutShort(isLong: boolean): Promise<boolean> {
    if (this.#queue.slice(1).some(({ command }) => startsAfresh(command))) return true;
    if (!isLong) return false;
    const wasPractising = isPractising(this.#state);
    for (const { command } of this.#queue.slice(1)) {
      if (!letsJumpGoOn(command)) return true;
      await this.#serve(1);
    }
    return isPractising(this.#state) && !wasPractising;
  }

  /** Plays for one slice of time at the most: steps that do not fit are dropped, not owed. */
  async #tick(steps: number): Promise<void> {
    // The task that asked for these steps also has the last frame to paint.
    if (this.#isRushing()) await nextTask();
    if (!this.#state.isPlaying || !this.willPlay || this.#state.jump || !this.#run) return;
    this.#set({ fault: undefined, wasStopped: false });
    try {
      await this.#run.headFor(this.#byStride("next", steps));
      await this.#run.work();
    } finally {
      await this.#takeFrame();
    }
    if (this.#state.frame?.ending === undefined) return;
    this.#set({ isPlaying: false });
    if (this.#state.frame.isPreview) await this.#takeFrame();
  }

  #isRushing(): boolean {
    return Boolean(this.#state.isPlaying) && (this.#state.display?.speed ?? 0) > RUSH;
  }

  async #takeFrame(): Promise<void> {
    const run = await this.#opened();
    const isPreview = this.#state.frame && (this.#isRushing() || this.#state.jump !== undefined);
    if (run)
      this.#set({
        frame: await this.#frameOf(run, { ...this.#host.view(), isPreview: Boolean(isPreview) }),
      });
  }

  #frameOf(run: Run, view: View): Promise<Frame> {
    const wording = wordingOf(this.#state, this.#host.language());
    return run.frame({ ...viewOf(this.#state), ...view }, wording);
  }

  #set(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
  }

  #show(ended?: Command): void {
    try {
      this.#host.show(ended);
    } catch (thrown) {
      // A fault in drawing must not block every later command.
      queueMicrotask(() => {
        throw thrown;
      });
    }
  }
}

function progress(move: Move, from: number, frame: Frame | undefined): number | undefined {
  const wanted = move === "end" ? Infinity : (move as { index?: number }).index;
  const target = Math.min(wanted ?? Number.NaN, frame?.total ?? Infinity);
  if (!frame || !Number.isFinite(target)) return undefined;
  const start = from < target ? from : 0;
  return (frame.index - start) / (target - start);
}
