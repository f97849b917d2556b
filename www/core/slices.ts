// Long work is done in slices, so that the page stays live.

/** Short enough to leave most of a frame for drawing. */
const SLICE_MS = 8;

/**
 * Calls `work` with growing budgets for one slice of time, or until it returns true.
 * Budgets start small because a step may cost nanoseconds or, with the reader's rules, milliseconds.
 */
export function slice(work: (budget: number) => boolean, firstBudget = 16): boolean {
  const start = performance.now();
  for (let budget = firstBudget, before = start; !work(budget); ) {
    const now = performance.now();
    if (now - start > SLICE_MS) return false;
    if (now - before < 1) budget *= 2;
    before = now;
  }
  return true;
}

/** Lets input and drawing through. Unlike a timer, it is not slowed down when repeated. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
