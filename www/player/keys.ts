import { html, nothing } from "lit-html";
import { closeMenus, moveInMenu } from "./menu.js";
import type { Context } from "./state.js";

type Binding = [label: string, meaning: string, act: (context: Context) => void];

const KEYS: Record<string, Binding> = {
  ArrowRight: ["→", "Next", ({ actions }) => actions.next()],
  ArrowLeft: ["←", "Back", ({ actions }) => actions.back()],
  ArrowDown: ["↓", "Step over this branch", ({ actions }) => actions.move(["over"])],
  ArrowUp: ["↑", "Step out of this call", ({ actions }) => actions.move(["out"])],
  " ": ["Space", "Play or pause", ({ actions }) => actions.togglePlay()],
  Home: ["Home", "Reset", ({ actions }) => actions.move(["index", 0])],
  End: ["End", "To the end", ({ actions }) => actions.move(["index", Infinity])],
};

/** Controls that have their own use for a key. */
const NATIVE: [selector: string, keys: RegExp][] = [
  ["button, summary, [type=checkbox]", /^ $/],
  ["select", /./],
  [".speed input", /Arrow|Home|End/],
  [".scrolls", /Up|Down/],
];

export function onKey(event: KeyboardEvent, context: Context): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const { hands, actions, jump, isPractice } = context;
  if (ctrlKey || metaKey || altKey) return;
  if (key === "Escape") {
    if (!closeMenus(event) && !hands.showsKeys && !jump) return;
    if (jump) actions.togglePlay();
    if (hands.showsKeys) toggleKeyList(context);
  } else if (key === "?") {
    toggleKeyList(context);
  } else if (moveInMenu(event)) {
    event.preventDefault();
  } else if (KEYS[key]) {
    const target = event.target as Element;
    if (!NATIVE.some(([selector, keys]) => target.matches(selector) && keys.test(key))) {
      event.preventDefault();
      if (!isPractice) KEYS[key][2](context);
    }
  } else return;
  // A book or a slide deck around the player would turn its page.
  event.stopPropagation();
}

export function toggleKeyList({ hands, actions }: Context): void {
  hands.showsKeys = !hands.showsKeys;
  actions.redraw();
}

export function keyList(context: Context): unknown {
  if (!context.hands.showsKeys) return nothing;
  const rows = context.isPractice
    ? [
        ["Arrows", "Move about the board"],
        ["Enter", "Place the queen"],
      ]
    : Object.values(KEYS);
  const close = ({ currentTarget }: Event): void => {
    (currentTarget as Element).closest<HTMLElement>(".player")?.focus();
    toggleKeyList(context);
  };
  return html`<div class="keys popup" role="note" aria-label="Keys" aria-live="polite">
    <dl>${rows.map(([label, meaning]) => html`<dt><kbd>${label}</kbd></dt><dd>${meaning}</dd>`)}</dl>
    <button @click=${close}>Close</button>
  </div>`;
}
