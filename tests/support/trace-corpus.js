// The programs in tests/corpus, and the faults that can be put into each.
//
// Comments in a program say how to use it: `call: f(3)` on the first line, `undo x` on a line that
// un-chooses x, and `copy x: x[:]` on a line where that expression copies x.

import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../corpus/", import.meta.url);
const NOTE = /\s+(?:#|\/\/) (?:undo (\S+)|copy (\S+): (.*))$/;

function read(name) {
  const language = name.endsWith(".py") ? "python" : "javascript";
  const written = readFileSync(new URL(name, folder), "utf8").split("\n");
  const lines = written.map((line) => line.replace(NOTE, ""));
  const faults = written.flatMap((line, place) => {
    const [note, undone, copied, copy] = NOTE.exec(line) ?? [];
    if (!note) return [];
    const nothing = language === "python" ? "pass" : ";";
    const changed = lines[place].replace(undone ? /\S.*/ : copy, undone ? nothing : copied);
    const kind = undone ? "not-undone" : "not-copied";
    const source = lines.with(place, changed).join("\n");
    return [{ kind, variable: undone ?? copied, line: place + 1, source }];
  });
  const call = / call: (.*)/.exec(written[0])?.[1];
  return { name, language, source: lines.join("\n"), call, faults };
}

export const corpus = readdirSync(folder).map(read);
