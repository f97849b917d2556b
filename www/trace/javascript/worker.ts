import { onConnect } from "../../sandbox/inside.js";
import { run } from "./run.js";

onConnect((port) => {
  // The program may replace what the port inherits.
  const send = port.postMessage.bind(port);
  port.onmessage = async ({ data }) => {
    for (const job of data.jobs) if ((await run(job, send)) !== "finished") break;
  };
});
