/** A delay longer than this, as in a hidden tab, is not made up for. */
const MAX_LAG_MS = 100;
const FRAME_MS = 17;

/** Asks for steps at a steady rate, at most once a frame. While stopped it holds no timer. */
export class Clock {
  readonly #onTick: (steps: number) => Promise<void>;
  #stepsPerSecond = 2;
  #owed = 0;
  #lastTick = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frame = 0;
  /** Stands for the current run, so that a tick of an earlier one does not wind the clock again. */
  #run: object | undefined;

  constructor(onTick: (steps: number) => Promise<void>) {
    this.#onTick = onTick;
  }

  setSpeed(stepsPerSecond: number): void {
    if (stepsPerSecond === this.#stepsPerSecond) return;
    this.#stepsPerSecond = stepsPerSecond;
    // The wait that was set for the old speed could be long.
    if (this.#run) this.#start();
  }

  setRunning(isRunning: boolean): void {
    if (!isRunning) this.#stop();
    else if (!this.#run) {
      this.#owed = 1;
      this.#start();
    }
  }

  #stop(): void {
    if (!this.#run) return;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#run = undefined;
  }

  #start(): void {
    this.#stop();
    this.#run = {};
    this.#lastTick = performance.now();
    this.#wind(this.#run);
  }

  #wind(run: object): void {
    const wait = ((1 - this.#owed) * 1000) / this.#stepsPerSecond;
    const awaitFrame = (): void => {
      this.#frame = requestAnimationFrame(() => this.#tick(run, wait));
    };
    if (wait > FRAME_MS) this.#timer = setTimeout(awaitFrame, wait);
    else awaitFrame();
  }

  async #tick(run: object, wait: number): Promise<void> {
    const now = performance.now();
    this.#owed += (Math.min(now - this.#lastTick, wait + MAX_LAG_MS) * this.#stepsPerSecond) / 1000;
    this.#lastTick = now;
    const steps = Math.floor(this.#owed);
    this.#owed -= steps;
    if (steps > 0) await this.#onTick(steps);
    if (this.#run === run) this.#wind(run);
  }
}
