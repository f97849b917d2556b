import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Move } from "../core/source.js";
import { grouped } from "../core/text.js";
import { toggleKeyList } from "./keys.js";
import { closeMenus } from "./menu.js";
import type { Context } from "./state.js";

/** Steps a second. The last is more than any frame allows. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000, 1e9];

const JUMPS: [string, Move][] = [
  ["Step over this branch", ["over"]],
  ["Step out of this call", ["out"]],
  ["Next dead end", ["next", "dead-end"]],
  ["Next solution", ["next", "solution"]],
  ["To the end", ["index", Infinity]],
];

export function controls(context: Context): TemplateResult {
  return html`<div class="controls" part="controls">${context.isPractice ? practice(context) : watch(context)}</div>`;
}

/** `aria-disabled`, because a disabled button would drop the keyboard's focus. */
function button(name: string, act: () => void, isEnabled: unknown, style = ""): TemplateResult {
  return html`<button part="button" class=${style} aria-disabled=${!isEnabled} @click=${() => isEnabled && act()}>${name}</button>`;
}

function watch(context: Context): TemplateResult {
  const { frame, actions, isPlaying, jump } = context;
  return html`<div class="buttons">
      ${button("Reset", () => actions.move(["index", 0]), frame)}
      ${button("Back", actions.back, frame?.index)}
      ${button("Next", actions.next, frame && !frame.ending, "main")}
      ${button(jump ? "Stop" : isPlaying ? "Pause" : "Play", actions.togglePlay, frame)}
      ${jumps(context)}
    </div>
    ${speed(context)}${timeline(context)}`;
}

function practice({ frame, actions }: Context): TemplateResult {
  const isOpen = frame && !frame.ending;
  const { right = 0, decisions = 0, mistakes = 0, hints = 0 } = frame?.score ?? {};
  return html`<div class="buttons">
      ${button("Reset", () => actions.move(["index", 0]), frame)}
      ${button("Hint", () => actions.move(["hint"]), isOpen)}
      ${button("Backtrack", () => actions.move(["backtrack"]), isOpen, "main")}
    </div>
    <p class="score">Score <b>${right} of ${decisions}</b> · mistakes ${mistakes} · hints ${hints}</p>`;
}

function jumps(context: Context): TemplateResult {
  const { frame, actions } = context;
  const item = (name: string, act: () => void): TemplateResult =>
    html`<button @click=${(event: Event) => [closeMenus(event), act()]}>${name}</button>`;
  const landmark = frame?.landmark;
  return html`<details class="menu">
    <summary part="button">Jump</summary>
    <div class="popup">
      ${JUMPS.map(([name, move]) => item(name, () => actions.move(move)))}
      ${landmark ? item(landmark.name, () => actions.move(["index", landmark.index])) : nothing}
      ${item("Keys", () => toggleKeyList(context))}
    </div>
  </details>`;
}

function speed({ display, actions }: Context): TemplateResult {
  const speed = display?.speed ?? 2;
  const isFull = speed === SPEEDS.at(-1);
  const onInput = ({ target }: Event): void =>
    actions.change({ speed: String(SPEEDS[(target as HTMLInputElement).valueAsNumber]) });
  return html`<label class="speed">Speed
    <input
      type="range"
      max=${SPEEDS.length - 1}
      aria-label="Speed"
      aria-valuetext=${isFull ? "as fast as possible" : `${speed} steps a second`}
      .value=${String(SPEEDS.findIndex((stop) => stop >= speed))}
      @input=${onInput}
    />
    <span aria-hidden="true">${isFull ? "max" : `${speed < 1000 ? speed : `${Math.round(speed / 1000)}k`}/s`}</span>
  </label>`;
}

function timeline({ frame, hands, actions }: Context): TemplateResult {
  const { index = 0, total } = frame ?? {};
  // With no end in sight, the timeline is a power of ten long, and grows before the thumb gets there.
  if (!hands.isDragging) {
    const needed = 10 ** Math.ceil(Math.log10(Math.max(index * 1.25, 1000)));
    hands.span = total ?? (index === 0 ? needed : Math.max(hands.span, needed));
  }
  const position = `step ${grouped(index)} of ${total === undefined ? "?" : grouped(total)}`;
  const drag = (isDragging: boolean) => (): void => {
    hands.isDragging = isDragging;
    actions.redraw();
  };
  return html`<input
      class="timeline"
      type="range"
      aria-label="Timeline"
      aria-valuetext=${position}
      max=${hands.span}
      .valueAsNumber=${hands.isDragging ? noChange : live(index)}
      @input=${({ target }: Event) => actions.move(["index", Math.round((target as HTMLInputElement).valueAsNumber)])}
      @pointerenter=${actions.measure}
      @focus=${actions.measure}
      @pointerdown=${drag(true)}
      @pointerup=${drag(false)}
      @pointercancel=${drag(false)}
      @change=${drag(false)}
    />
    <span class="position">${position}</span>`;
}
