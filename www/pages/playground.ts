import "../player/define.js";
import { messageOf } from "../core/text.js";
import { find } from "./dom.js";
import type { Draft } from "./playground/drafts.js";
import { setUpDraftsDialog } from "./playground/drafts-dialog.js";
import { EditorState, type Origin } from "./playground/editor-state.js";
import { EXAMPLES, type Example, listExamples } from "./playground/examples.js";
import { programFrom } from "./playground/link.js";
import { tell, warn } from "./playground/note.js";
import type { Language, Program } from "./playground/program.js";
import { Runner } from "./playground/runner.js";
import { setUpShareDialog } from "./playground/share-dialog.js";

import { Verdict } from "./playground/verdict.js";

const EMPTY: Program = { code: "", language: "python", call: "", input: "" };
/** A page opened from disk cannot load Python. */
const FIRST_LANGUAGE: Language = location.protocol === "file:" ? "javascript" : "python";

const state = new EditorState({
  onRun: run,
  onLine: (line) => runner.goToLine(line),
  onChange,
  onReplace: () => runner.clear(),
});
const { drafts } = state;
const runner: Runner = new Runner(state);
const examples = find<HTMLSelectElement>("#examples");

function run(): void {
  void runner.run(state.program);
}

function keptNote(draft: Draft | undefined): string {
  return draft ? ` “${draft.name}” is kept under Drafts.` : "";
}

function onChange(kept?: Draft): void {
  setAddress(state.example && addressOf(state.example));
  find("#call").removeAttribute("aria-invalid");
  runner.noteEdit(keptNote(kept));
}

/** The address names an example or a link for just as long as the editor holds it, so a reload is true. */
function setAddress(fragment = ""): void {
  if (location.hash !== fragment)
    history.replaceState(null, "", location.href.split("#")[0] + fragment);
}

function addressOf({ id }: Example): string {
  const { language } = state.program;
  return `#example=${id}${language === "rules" ? "" : `&language=${language}`}`;
}

function open(program: Program, origin: Origin, message: string): void {
  const left = origin && "draft" in origin ? undefined : drafts.current;
  runner.clear();
  state.open(program, origin);
  tell(message + keptNote(left));
}

function openExample(example: Example, language: Language): void {
  const message = example.isPuzzle
    ? "Can you see the bug? Press Run for the answer."
    : "Press Run, or paste your own code over this.";
  open(example.in(language), { example }, message);
}

function openDraft(draft?: Draft): void {
  if (draft) open(draft, { draft }, "Press Run to start it.");
  else open(EMPTY, undefined, "Paste or type your code, and press Run.");
  setAddress();
  if (!draft) state.editor.focus();
}

/** Shows what the address holds, if anything. Nothing runs until the reader asks. */
async function followAddress(): Promise<void> {
  const { hash } = location;
  const fragment = new URLSearchParams(hash.slice(1));
  const example = EXAMPLES.find(({ id }) => id === fragment.get("example"));
  if (example) openExample(example, (fragment.get("language") as Language) ?? FIRST_LANGUAGE);
  else if (fragment.has("example")) warn("This link names an example that we do not have.");
  else if (fragment.has("code")) {
    try {
      const program = await programFrom(fragment);
      if (location.hash === hash)
        open(program, undefined, "This code came with the link. Read it, and press Run.");
    } catch (fault) {
      warn(messageOf(fault));
    }
  }
}

listExamples(examples);
examples.addEventListener("change", () => {
  const example = EXAMPLES.find(({ id }) => id === examples.value);
  examples.value = "";
  if (!example) return;
  const left = drafts.current;
  openExample(example, location.protocol === "file:" ? "javascript" : state.program.language);
  setAddress(addressOf(example));
  if (!example.isPuzzle) void runner.run(state.program, keptNote(left));
});
find("#launch").addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
// Expected takes pasted lines of output, but Enter there runs the program, as it does in Call.
find("#expected").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  run();
});
find("#stop").addEventListener("click", () => runner.stop());
setUpDraftsDialog(drafts, openDraft);
setUpShareDialog(state, runner);
new Verdict(state, runner);

function rescue(): void {
  const copy = drafts.rescue();
  if (copy) tell(`Another tab changed this draft, so this tab’s version is now “${copy.name}”.`);
}
addEventListener("storage", rescue);
// A page in the browser's page cache hears no storage events.
addEventListener("pageshow", rescue);
addEventListener("hashchange", () => (location.hash ? followAddress() : resume()));

/** Shows what an address with no fragment stands for. */
function resume(): void {
  const draft = drafts.resume();
  if (draft) {
    runner.clear();
    state.resume(draft);
    tell("Your draft is back. Press Run to start it.");
  } else if (EXAMPLES[0]) openExample(EXAMPLES[0], FIRST_LANGUAGE);
}

resume();
void followAddress();
