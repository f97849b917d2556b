// What a player would be given to show of a trace.

const CONNECT = Symbol.for("unchoose.connect");
const ENGLISH = { locale: "en", catalogue: {}, numbering: 0 };
const SAMPLES = 40;

export const TREE = { size: [700, 300] };

export async function frameAt(trace, move, view = {}) {
  const run = await trace[CONNECT]();
  await run.headFor(move);
  const frame = await run.frame(view, ENGLISH);
  run.close();
  return frame;
}

/** Frames with every panel, from the first step to the last. */
export async function* framesOf(trace) {
  const run = await trace[CONNECT]();
  const stride = Math.ceil((trace.total + 1) / SAMPLES);
  for (let index = 0; index < trace.total + stride; index += stride) {
    await run.headFor({ index });
    trace.seek(index);
    yield await run.frame({ hasStack: true, tree: TREE }, ENGLISH);
  }
  run.close();
}
