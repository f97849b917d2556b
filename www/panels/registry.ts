// The panels beside the board. Each is fetched when a player first asks for it.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Context, Shown } from "../player/state.js";

export interface Panel {
  body(context: Shown): unknown;
  /** Controls at the right of the title. */
  extras?(context: Shown): unknown;
}

const PANELS: Record<string, [title: string, load: () => Promise<Panel>]> = {
  tree: ["Search tree", () => import("./tree.js")],
  code: ["Code", () => import("./code.js")],
  stack: ["Call stack", () => import("./stack.js")],
  stats: ["Counters", () => import("./stats.js")],
  solutions: ["Solutions", () => import("./solutions.js")],
  chart: ["Work as n grows", () => import("./chart.js")],
};

const loaded = new Map<string, Panel>();

export async function loadPanels(names: string[]): Promise<void> {
  await Promise.all(
    names.map(async (name) => {
      const fetchPanel = PANELS[name]?.[1];
      if (fetchPanel) loaded.set(name, await fetchPanel());
    }),
  );
}

export function isLoaded(name: string): boolean {
  return loaded.has(name);
}

export function panel(name: string, context: Context): TemplateResult {
  const [title, module, { frame }] = [PANELS[name]?.[0], loaded.get(name), context];
  return html`<div class="panel ${name}" part=${name} role="group" aria-label=${title ?? name}>
    <div class="title"><span>${title}</span>${frame && module?.extras ? module.extras({ ...context, frame }) : nothing}</div>
    <div class="body">${frame && module ? module.body({ ...context, frame }) : nothing}</div>
  </div>`;
}

/** What each scrolling box last brought into view, so that the reader can scroll away from it. */
const followed = new WeakMap<Element, [line: Element, room: number]>();

/** Keeps the current line of each panel in view. `scrollIntoView` would move the page as well. */
export function settlePanels(root: ShadowRoot): void {
  for (const line of root.querySelectorAll<HTMLElement>(".scrolls [aria-current]")) {
    const box = line.closest(".scrolls");
    if (!box?.clientHeight) continue;
    const [before, room] = followed.get(box) ?? [];
    if (before === line && room === box.clientHeight) continue;
    followed.set(box, [line, box.clientHeight]);
    const { offsetTop: top, offsetHeight: height, offsetLeft: left, offsetWidth: width } = line;
    const margin = Math.min(height, (box.clientHeight - height) / 2);
    box.scrollTop = Math.min(
      top - margin,
      Math.max(box.scrollTop, top + height + margin - box.clientHeight),
    );
    if (width < box.clientWidth / 2)
      box.scrollLeft = Math.min(left, Math.max(box.scrollLeft, left + width - box.clientWidth));
  }
}
