// Keeps Python warm. Each program gets a new interpreter, restored from one snapshot.

import type { PyodideInterface } from "pyodide";
import { preparePython } from "../../sandbox/boot-python.js";
import { onConnect } from "../../sandbox/inside.js";
import { type Job, LIMITS, type Outcome, type Report } from "../events.js";
import main from "./__init__.py?text";
import codes from "./codes.py?text";
import heap from "./heap.py?text";
import inspection from "./inspection.py?text";
import instrument from "./instrument.py?text";
import recorder from "./recorder.py?text";
import tape from "./tape.py?text";

/** Each module gets its own copy of the builtins, since the program may change the real ones. */
const INSTALL = `
import builtins, json, sys, types
package = sys.modules["_trace"] = types.ModuleType("_trace")
package.__path__ = []
for name, source in json.loads(sources).items():
    name = "_trace" if name == "main" else "_trace." + name
    module = sys.modules.setdefault(name, types.ModuleType(name))
    vars(module).update(__package__="_trace", __builtins__=dict(vars(builtins)))
    exec(compile(source, name, "exec"), vars(module))
`;
/** Each module comes after those that it imports. */
const SOURCES = { codes, tape, inspection, heap, instrument, recorder, main };

async function interpreters(
  archive: Uint8Array<ArrayBuffer>,
): Promise<() => Promise<PyodideInterface>> {
  const boot = await preparePython(archive);
  const quiet = { stdout() {}, stderr() {} };
  const first = await boot({ ...quiet, _makeSnapshot: true });
  first.runPython(`sources = ${JSON.stringify(JSON.stringify(SOURCES))}${INSTALL}`);
  const snapshot = first.makeMemorySnapshot();
  return () => boot({ ...quiet, _loadSnapshot: snapshot });
}

function run(python: PyodideInterface, job: Job, send: (report: Report) => void): Outcome {
  const { _module: memory } = python as unknown as { _module: { HEAPU32: Uint32Array } };
  const sendEvents = (address: number, count: number, texts: string): void => {
    const words = memory.HEAPU32.slice(address / 4, address / 4 + count);
    send({ type: "events", words, texts: JSON.parse(texts) });
  };
  try {
    const record = python.pyimport("_trace").run;
    send({ type: "started" });
    return JSON.parse(record(JSON.stringify(job), JSON.stringify(LIMITS), sendEvents));
  } catch (thrown) {
    // Recursion through native code can use up the stack before the recorder's limit.
    const isOverflow = /stack|recursion/i.test(String(thrown));
    return { ending: isOverflow ? "depth" : "crash" };
  }
}

onConnect((port) => {
  let fresh: ReturnType<typeof interpreters> | undefined;
  let spare: Promise<PyodideInterface> | undefined;
  const send = (report: Report): void => port.postMessage(report);
  const take = async (job: Job, archive: Uint8Array<ArrayBuffer>): Promise<void> => {
    fresh ??= interpreters(archive);
    const another = await fresh;
    send({ type: "ended", outcome: run(await (spare ?? another()), job, send) });
    spare = another();
  };
  port.onmessage = ({ data }) =>
    take(data.job, data.archive).catch((cause) => send({ type: "failed", cause: String(cause) }));
});
