// Runs in the sandboxed frame. It starts the worker, which takes on the frame's origin and policy.

self.onmessage = ({ source, data: script, ports: [port, reports] }: MessageEvent<string>): void => {
  if (source !== parent || !port || !reports) return;
  self.onmessage = null;
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      reports.postMessage(event.message || null);
    };
    worker.postMessage(null, [port]);
    reports.postMessage(true);
  } catch {
    reports.postMessage(null);
  }
};
