// The picture, and over it a list of its nodes for screen readers, the keyboard and the pointer.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Tree, View } from "../core/engine.js";
import type { Context, Shown } from "./context.js";

/** How near a click must be to a node, in CSS pixels. Stubs are far smaller than a finger. */
const REACH = 24;

const cursor = (): { index?: number; place: number } => ({ place: 0 });

export function request(
  _: Context,
  { clientWidth: width, clientHeight: height }: HTMLElement,
): View {
  return width > 0 ? { tree: { width, height } } : {};
}

export function body(context: Shown): unknown {
  const { frame } = context;
  if (!frame.tree) return nothing;
  return html`<canvas aria-hidden="true" .scene=${frame.tree.scene}></canvas>${frame.isFleeting ? noChange : nodes(frame.tree, context)}`;
}

function nodes(
  { targets, current }: Tree,
  { frame, own, actions, isPractice }: Shown,
): TemplateResult {
  const active = Math.min(
    own(cursor).index === frame.index ? own(cursor).place : current,
    targets.length - 1,
  );
  const choose = (place: number): void => {
    if (!isPractice && targets[place]) actions.move({ node: targets[place].route });
  };
  const nearest = ({ currentTarget, clientX, clientY }: MouseEvent): number => {
    const distances = [...(currentTarget as Element).children].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    });
    return distances.indexOf(Math.min(REACH, ...distances));
  };
  const onClick = (event: MouseEvent): void => {
    // A screen reader's click names its target but has no place.
    const named = [...(event.currentTarget as Element).children].indexOf(event.target as Element);
    choose(event.detail === 0 ? named : nearest(event));
  };
  const onKey = (event: KeyboardEvent): void => {
    const turn = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (turn) {
      Object.assign(own(cursor), { index: frame.index, place: Math.max(0, active + turn) });
      actions.redraw();
    } else if (event.key === "Enter") choose(active);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return html`<div
    role="listbox"
    tabindex="0"
    aria-label="Nodes. Up and Down pick one, and Enter goes to it."
    aria-activedescendant="node-${active}"
    aria-disabled=${isPractice}
    @click=${onClick}
    @keydown=${onKey}
  >
    ${targets.map(
      ({ name, x, y }, place) =>
        html`<div role="option" id="node-${place}" aria-label=${name} aria-selected=${place === active} .style=${`--x:${x};--y:${y}`}></div>`,
    )}
  </div>`;
}
