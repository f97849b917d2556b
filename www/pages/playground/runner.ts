// What Run and Stop do: a program is recorded, three rules are searched, and a player shows either.

import { messageOf } from "../../core/text.js";
import type { Rules } from "../../core/types.js";
import { type Language, type Trace, trace } from "../../trace.js";
import { find, type Player } from "../dom.js";
import type { Editor } from "./editor.js";
import { showProgress, tell, warn } from "./note.js";
import type { Program } from "./program.js";
import { ProgramFault } from "./rules/read.js";
import { RemoteRules } from "./rules/remote.js";

const PROGRAM_PLAYER = { panels: "board tree code stack stats solutions" };
const RULES_PLAYER = { panels: "board tree code stack solutions", tools: "order find" };

export class Runner {
  readonly #editor: Editor;
  readonly #call = find("#call");
  readonly #printed = find("#printed textarea");
  /** Stands for the latest run. Whatever an earlier one still has to say is dropped. */
  #latest = new AbortController();
  /** The code of that run. Its line numbers mean nothing once the text has changed. */
  #code = "";
  #rules: RemoteRules | undefined;
  #shown: { player: Player; recording?: Trace } | undefined;
  #isBusy = false;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get recording(): Trace | undefined {
    return this.#shown?.recording;
  }

  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** `postscript` ends the note, if all goes well. */
  async run(program: Program, postscript = ""): Promise<void> {
    const run = this.#restart();
    this.#code = program.code;
    this.#isBusy = true;
    showProgress("Running…");
    try {
      const { language } = program;
      if (!program.code.trim()) throw new Error("Paste some code first, or pick an example.");
      await (language === "rules"
        ? this.#search(program, postscript)
        : this.#record(program, language, postscript));
    } catch (fault) {
      if (run !== this.#latest) return;
      this.#show(undefined);
      if (run.signal.aborted) tell("Stopped.");
      else this.#showError(fault);
    }
    if (run === this.#latest) this.#isBusy = false;
  }

  stop(): void {
    this.#latest.abort();
    this.#rules?.end(new Error("Stopped."));
  }

  /** Ends the run, and shows none. */
  clear(): void {
    this.#restart();
    this.#show(undefined);
  }

  #restart(): AbortController {
    const old = this.#latest;
    this.#latest = new AbortController();
    old.abort();
    this.#rules?.end();
    this.#rules = undefined;
    this.#isBusy = false;
    this.#editor.mark([]);
    this.#call.removeAttribute("aria-invalid");
    this.#printed.replaceChildren();
    find("#printed").hidden = true;
    return this.#latest;
  }

  async #record(
    { code, call, input }: Program,
    language: Language,
    postscript: string,
  ): Promise<void> {
    const run = this.#latest;
    const isWanted = (): boolean => run === this.#latest && !run.signal.aborted;
    if (language === "python") showProgress("Starting Python…");
    const recording = await trace(code, {
      language,
      call,
      input,
      signal: run.signal,
      onProgress({ loaded, total }): void {
        if (!isWanted()) return;
        if (loaded < total) showProgress("Fetching Python…", loaded / total);
        else showProgress("Starting Python…");
      },
      onStart: () => isWanted() && showProgress("Running…"),
    });
    if (run !== this.#latest) return recording.dispose();

    const { error, findings, summary, total, calls } = recording;
    const hasSteps = total > 0 && !(error && calls === 0 && !recording.output);
    this.#show(hasSteps ? { ...PROGRAM_PLAYER, trace: recording } : undefined, recording);
    if (error) {
      this.#showError(new ProgramFault(error.message, error.line ?? undefined));
      if (error.line === null && call) this.#call.setAttribute("aria-invalid", "true");
      return;
    }
    this.#mark(findings);
    const hint =
      calls === 0 && !recording.truncated
        ? " No function was called: type a call above, and press Run."
        : "";
    tell(summary + hint + postscript);
    this.#scrollToPlayer();
  }

  async #search({ code }: Program, postscript: string): Promise<void> {
    const rules: RemoteRules = new RemoteRules(code, {
      onPrint: (line) => {
        this.#printed.append(`${line}\n`);
        find("#printed").hidden = false;
      },
      onFault: (fault) => rules === this.#rules && this.#showError(fault),
    });
    this.#rules = rules;
    const fault = await rules.start();
    if (rules !== this.#rules) return;
    this.#show({ ...RULES_PLAYER, problem: rules as unknown as Rules });
    if (fault) return this.#showError(fault);
    tell(`Press Next in the player to step through the search.${postscript}`);
    this.#scrollToPlayer();
  }

  /** Each run gets a new player, so nothing of the last one lingers but the reader's speed. */
  #show(properties: Partial<Player> | undefined, recording?: Trace): void {
    const old = this.#shown;
    old?.player.remove();
    old?.recording?.dispose();
    find("#welcome").hidden = properties !== undefined;
    this.#shown = undefined;
    if (!properties) {
      recording?.dispose();
      return;
    }
    const player = Object.assign(document.createElement("unchoose-player"), properties);
    const speed = old?.player.getAttribute("speed");
    if (speed) player.setAttribute("speed", speed);
    find("main").append(player);
    this.#shown = { player, recording };
  }

  /** On a narrow screen the player is below the editor. */
  async #scrollToPlayer(): Promise<void> {
    const player = this.#shown?.player;
    await player?.ready;
    if (player && player.getBoundingClientRect().top > innerHeight / 2) player.scrollIntoView();
  }

  #showError(fault: unknown): void {
    const line = fault instanceof ProgramFault ? fault.line : undefined;
    const message = messageOf(fault);
    warn(line ? `Line ${line}: ${message}` : message);
    if (line) this.#mark([{ line, message }]);
  }

  #mark(faults: { line: number; message: string }[]): void {
    if (this.#editor.code === this.#code) this.#editor.mark(faults);
  }
}
