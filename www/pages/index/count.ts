import { grouped, messageOf } from "../../core/text.js";
import { find, type Player } from "../dom.js";

export function setUpCount(player: Player): void {
  const menu = find("#count");
  const [button, result] = [find("button", menu), find("p", menu)];
  const progress = find<HTMLProgressElement>("progress", menu);
  const idleLabel = button.textContent;
  let running: AbortController | undefined;

  button.addEventListener("click", async () => {
    if (running) return running.abort();
    running = new AbortController();
    const { signal } = running;
    const [n, start] = [player.n, performance.now()];
    const elapsed = (): string => {
      const milliseconds = performance.now() - start;
      return milliseconds < 1000
        ? `${Math.ceil(milliseconds)} ms`
        : `${(milliseconds / 1000).toFixed(1)} s`;
    };
    button.textContent = "Stop";
    progress.value = 0;
    result.className = "";
    result.textContent = `Counting for n = ${n}…`;
    try {
      const onProgress = (fraction: number): void => {
        progress.value = fraction;
      };
      const { total, unique } = await unchoose.countSolutions(n, { signal, onProgress });
      const board = player.given || player.blocked ? " on an empty board" : "";
      result.textContent = `n = ${n}${board}: ${grouped(total)} in all, ${grouped(unique)} unique up to rotation and reflection. That took ${elapsed()}.`;
    } catch (thrown) {
      result.className = signal.aborted ? "" : "error";
      result.textContent = signal.aborted
        ? `Stopped after ${elapsed()}.`
        : `To count, ${messageOf(thrown)}`;
    }
    running = undefined;
    button.textContent = idleLabel;
  });
}
