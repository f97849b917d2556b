import { Clock } from "./clock.js";
import type { Frame, Setting, View } from "./engine.js";
import { nextTask } from "./slices.js";
import type { Move, Source } from "./source.js";
import { messageOf } from "./text.js";

/** A jump shows its progress after this long; a shorter one would only flicker. */
const PATIENCE_MS = 120;
const PROGRESS_MS = 50;
/** Above this many steps a second there is no motion, and the text for screen readers waits. */
const RUSH = 6;

/** What playback needs from whoever shows it. */
export interface Stage {
  view(): View;
  /** Something has changed. `move` is the request that has just ended, if that is what it was. */
  update(move?: Move): void;
}

/** Drives a source: one request at a time, a newer one cutting a long one short. It has no DOM. */
export class Playback {
  frame: Frame | undefined;
  settings: Setting[] = [];
  error: string | undefined;
  isPlaying = false;
  /** Set during a long jump. `fraction` is missing where the distance is not known. */
  jump: { fraction?: number } | undefined;
  /** Whether a jump was stopped at the current position. */
  wasStopped = false;

  readonly #stage: Stage;
  readonly #clock = new Clock((steps) => this.#tick(steps));
  #source: Source | undefined;
  #surveyed: Source | undefined;
  #queue: Promise<void> = Promise.resolve();
  /** The number of the newest request. */
  #newest = 0;
  #newestMove = 0;
  #isInSight = true;
  #hasJustStarted = false;
  #isFast = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Resolves when the requests made so far have ended. */
  get settled(): Promise<void> {
    return this.#queue;
  }

  /** Replaces the search. The next move or refresh shows it. */
  open(connect: () => Promise<Source>): void {
    this.close();
    this.#enqueue(async () => {
      this.frame = this.error = undefined;
      this.settings = [];
      this.wasStopped = false;
      this.#source = await connect();
      this.settings = await this.#source.settings();
    });
  }

  /** Frees the search, and keeps its last frame. */
  close(): void {
    this.#newest++;
    this.#enqueue(async () => {
      this.#source?.close();
      this.#source = undefined;
    });
  }

  move(move: Move): Promise<void> {
    const request = ++this.#newest;
    this.#newestMove = request;
    return this.#show(move, async (source) => {
      const from = this.frame?.index ?? 0;
      let nextShowing = performance.now() + PATIENCE_MS;
      while (!(await source.work()) && request === this.#newest) {
        if (performance.now() > nextShowing) {
          await this.#takeFrame(source, true);
          this.jump = { fraction: this.frame && progress(move, from, this.frame) };
          this.#stage.update();
          nextShowing = performance.now() + PROGRESS_MS;
        }
        await nextTask();
      }
    });
  }

  /** Makes the frame again, after a change to the view. A jump that is to go on will do so by itself. */
  refresh(): Promise<void> {
    const isJumpingOn = this.jump && this.#newestMove === this.#newest;
    return isJumpingOn ? Promise.resolve() : this.#show(undefined);
  }

  /** The current position in another view. */
  async peek(view: View): Promise<Frame> {
    if (!this.#source) throw new Error(this.error ?? "There is no search to show.");
    return this.#source.frame(view);
  }

  /** Ends a jump where it has got to. */
  stop(): void {
    this.wasStopped ||= this.jump !== undefined;
    this.#newest++;
  }

  /** Learns the total in the background, if that takes no more than a second or two. */
  async measure(): Promise<void> {
    await this.#queue;
    const source = this.#source;
    if (!source || source === this.#surveyed || this.frame?.total !== undefined) return;
    this.#surveyed = source;
    try {
      while (source === this.#source && !(await source.survey())) await nextTask();
    } catch (thrown) {
      if (source === this.#source) this.error = messageOf(thrown);
    }
    await this.refresh();
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying === this.isPlaying) return;
    this.isPlaying = this.#hasJustStarted = isPlaying;
    if (isPlaying) this.stop();
    else if (this.frame?.isGlimpse) nextTask().then(() => this.refresh());
    this.#wind();
    this.#stage.update();
  }

  setSpeed(stepsPerSecond: number): void {
    this.#isFast = stepsPerSecond > RUSH;
    this.#clock.setSpeed(stepsPerSecond);
  }

  setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.#wind();
  }

  #wind(): void {
    this.#clock.setRunning(this.isPlaying && this.#isInSight && this.#source !== undefined);
  }

  /** Plays for one slice of time at the most: steps that do not fit are dropped, not owed. */
  async #tick(steps: number): Promise<void> {
    // The task that asked for these steps also has the last frame to paint.
    if (this.#isFast) await nextTask();
    await this.#queue;
    if (!this.isPlaying) return;
    const startsOver = this.#hasJustStarted && this.frame?.ending !== undefined;
    this.#hasJustStarted = false;
    const move: Move = startsOver
      ? ["index", 0]
      : [this.#stage.view().byDecision ? "decisions" : "steps", steps];
    await this.#show(move, (source) => source.work());
    if (this.frame?.ending !== undefined) this.setPlaying(false);
  }

  async #show(move: Move | undefined, work?: (source: Source) => Promise<unknown>): Promise<void> {
    await this.#enqueue(
      async () => {
        const source = this.#source;
        if (!source) return;
        try {
          if (move) {
            this.error = undefined;
            this.wasStopped = false;
            await source.aim(move);
            await work?.(source);
          }
        } finally {
          // After a broken rule, this is the last good step.
          this.jump = undefined;
          await this.#takeFrame(source, this.isPlaying && this.#isFast);
        }
      },
      () => this.#stage.update(move),
    );
  }

  /** Searching and drawing in one task would hold up the page. */
  async #takeFrame(source: Source, isGlimpse: boolean): Promise<void> {
    this.frame = await source.frame({ ...this.#stage.view(), isGlimpse });
    if (isGlimpse) await nextTask();
  }

  #enqueue(task: () => Promise<void>, then?: () => void): Promise<void> {
    this.#queue = this.#queue
      .then(task)
      .catch((thrown: unknown) => {
        this.error = messageOf(thrown);
        this.isPlaying = false;
      })
      .then(() => {
        this.#wind();
        then?.();
      })
      // A fault in drawing must not block every later request.
      .catch((thrown: unknown) => reportError(thrown));
    return this.#queue;
  }
}

function progress(move: Move, from: number, { index, total }: Frame): number | undefined {
  const target = move[0] === "index" ? Math.min(move[1], total ?? Infinity) : Infinity;
  if (target === Infinity) return undefined;
  const start = from < target ? from : 0;
  return (index - start) / (target - start);
}
