// The player's controller, with no DOM.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { Controller, ENGLISH, load, openBuiltIn } = await importSource(
  "tests/support/controller.ts",
);
await load(
  new WebAssembly.Module(readFileSync(new URL("../../dist/unchoose.wasm", import.meta.url))),
);

// Frames never come, so playing changes `isPlaying` and takes no step.
Object.assign(globalThis, { requestAnimationFrame: () => 0, cancelAnimationFrame: () => {} });

const SEARCH = ["problem", "n", "order", "find", "pruning", "undo", "given", "versus"];

/** A controller, and a way to set options as the element does. */
function player(first = {}) {
  const [options, opened] = [{}, new Set()];
  const view = () => ({ hasStack: true });
  const controller = new Controller({ view, language: () => ENGLISH, show() {} });
  const connect = async (given) => {
    const run = await openBuiltIn(given);
    const close = run.close.bind(run);
    run.close = () => opened.delete(run) && close();
    opened.add(run);
    return run;
  };
  const set = (changes, isNew = SEARCH.some((name) => name in changes)) =>
    controller.dispatch({
      type: "configure",
      options: { ...Object.assign(options, changes) },
      connect: isNew ? connect : undefined,
      seeks: "step" in changes,
      replays: "moves" in changes,
      plays: isNew ? false : undefined,
    });
  const move = (move) => controller.dispatch({ type: "move", move });
  const send = (type, more) => controller.dispatch({ type, ...more });
  return { controller, set, move, send, opened, ready: set(first, true) };
}

/** All that a reader or a script can tell of a state. */
function visible({ state, willPlay }) {
  const { frame, settings, display, searchRefusal, displayRefusal, runError, isPlaying } = state;
  const errors = [searchRefusal, displayRefusal, runError].map((it) => it?.message);
  return { frame, settings, display, errors, isPlaying: Boolean(isPlaying), willPlay };
}

function randomCommands(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const one = (...items) => items[below(items.length)];
  const makers = [
    () => ["set", { n: one("4", "5", "6", "0") }],
    () => ["set", { n: one("4", "6"), step: String(below(90)) }],
    () => ["set", { step: one("0", "11", "500", "x") }],
    () => ["set", { problem: one("queens", "permutations", "subset-sum") }],
    () => [
      "set",
      one({ order: "place-first" }, { find: "first" }, { versus: one("", "find=first") }),
    ],
    () => ["set", one({ stride: one("step", "decision") }, { numbering: one("0", "1", "2") })],
    () => ["set", { mode: one("watch", "practice") }],
    () => ["move", one("next", "previous", "over", "out", "end", { next: "solution" })],
    () => ["move", { index: one(0, below(200)) }],
    () => ["move", { answer: one("hint", "backtrack", { choice: below(3) }) }],
    () => ["send", one("play", "pause", "refresh")],
    () => ["send", "presence", { isOnPage: below(2) === 0 }],
  ];
  return Array.from({ length: 12 }, () => one(...makers)());
}

test("commands end in the same state, given in one tick or awaited one by one", async () => {
  const indexes = new Set();
  for (let seed = 1; seed <= 250; seed++) {
    const commands = randomCommands(seed * 7919);
    const [hasty, patient] = [player({ n: "5" }), player({ n: "5" })];
    const given = commands.map(([method, ...args]) => hasty[method](...args));
    const willPlay = hasty.controller.willPlay;
    await Promise.all(given);
    for (const [method, ...args] of commands) await patient[method](...args);
    const expected = visible(patient.controller);
    assert.deepEqual(visible(hasty.controller), expected, JSON.stringify(commands));
    assert.ok(willPlay || !expected.isPlaying, "`playing` is true as soon as play is asked for");
    indexes.add(expected.frame.index);
    for (const it of [hasty, patient]) await it.send("presence", { isOnPage: false });
  }
  assert.ok(indexes.size > 40, `only ${indexes.size} different endings`);
});

test("a new search after a seek starts at step 0", async () => {
  const { controller, set, move } = player();
  await Promise.all([set({ n: "6" }), move({ index: 30 }), set({ n: "5" })]);
  assert.equal(controller.state.frame.index, 0);
});

test("pause, or leaving the page, ends an endless jump that was asked for in the same tick", async () => {
  const paused = player({ n: "20" });
  await Promise.all([paused.move("end"), paused.send("pause")]);
  assert.equal(paused.controller.state.wasStopped, true);
  assert.ok(paused.controller.state.frame.index > 0);

  const removed = player({ n: "20" });
  await Promise.all([
    removed.set({ step: "1000000000000000" }),
    removed.send("presence", { isOnPage: false }),
  ]);
  assert.deepEqual([removed.opened.size, removed.controller.state.jump], [0, undefined]);
});

test("a change of theme is applied in the middle of a long jump, which goes on", async () => {
  const { controller, set, move, send } = player({ n: "20" });
  const jump = move("end");
  await set({ theme: "dark" });
  const { index } = controller.state.frame;
  assert.equal(controller.state.display.theme, "dark");
  while (controller.state.frame.index === index) await send("refresh");
  assert.ok(controller.state.jump);
  await Promise.all([send("pause"), jump]);
});

test("a player that has left the page holds no run, and still has its position and its score", async () => {
  const { controller, move, send, opened } = player({ n: "4", mode: "practice" });
  await Promise.all([move({ answer: { choice: 0 } }), move({ answer: { choice: 1 } })]);
  const before = controller.state.frame;
  await send("presence", { isOnPage: false });
  assert.equal(opened.size, 0);
  assert.deepEqual(await controller.peek({ hasStack: true }), before);
  assert.deepEqual([opened.size, before.practice.score.mistakes], [0, 1]);
});

test("a refused option keeps the last good search, and says which it is", async () => {
  const { controller, set, move } = player({ n: "4", step: "11" });
  await set({ given: "1" });
  assert.deepEqual(
    [controller.state.frame.index, controller.state.searchRefusal.option],
    [11, "given"],
  );
  await move("next");
  await set({ given: "0,1", mode: "prac-tice", speed: "fast" });
  const { frame, display, searchRefusal, displayRefusal } = controller.state;
  assert.deepEqual(
    [frame.index, display.mode, display.speed, searchRefusal, displayRefusal.option],
    [0, "practice", 2, undefined, "speed"],
  );
});

test("a newer seek replaces an older one that is still on its way", async () => {
  const { controller, move } = player({ n: "30" });
  await Promise.all([move({ index: 1e15 }), move({ index: 7 }), move("next")]);
  assert.equal(controller.state.frame.index, 8);
});
