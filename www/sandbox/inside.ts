// The script's end of a sandbox.

/** Calls `connected` with the port that leads to the page. Call it as the script starts. */
export function onConnect(connected: (port: MessagePort) => void): void {
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) connected(threads.workerData);
  else
    addEventListener("message", ({ ports }) => connected(ports[0] as MessagePort), { once: true });
}
