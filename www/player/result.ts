// A learner's result is a link to the page that it was made on, with the moves in it.

import type { Practice } from "../core/engine.js";
import { queryIn, queryOf } from "../core/links.js";
import type { Context } from "../panels/context.js";
import { download } from "./download.js";

/** See prose-links.ts, which follows it. A player with no id goes by its place on the page. */
export function resultOf({ host, display }: Context, { moves, start }: Practice): string {
  const place = [...host.ownerDocument.querySelectorAll(host.localName)].indexOf(host) + 1;
  const search = (host as HTMLElement & { searchOptions: Record<string, string> }).searchOptions;
  const options = { ...search, mode: "practice", decisions: String(display.decisions), moves };
  const target = `${encodeURIComponent(host.id || `unchoose-player-${place}`)}:${start}`;
  const page = new URL(host.ownerDocument.URL);
  // A long address keeps its options in the fragment, and those of the view must outlast it.
  if (page.hash.startsWith("#?")) {
    const kept = [...new URLSearchParams(queryIn(page))].filter(([name]) => !(name in options));
    page.search = queryOf(Object.fromEntries(kept));
  }
  return new URL(`#${target}?${queryOf(options)}`, page).href;
}

/** A small page that says the score and holds the link, so that any browser opens it. */
export function saveResult(context: Context, practice: Practice): void {
  const { say } = context;
  const page = document.implementation.createHTMLDocument(say("practice.result"));
  const add = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    textContent: string,
  ): HTMLElementTagNameMap[Tag] =>
    page.body.appendChild(Object.assign(page.createElement(tag), { textContent }));
  add("h1", say("practice.result"));
  add("p", say("practice.score", { ...practice.score }));
  for (const { index, sentence } of practice.mistakes)
    add("p", say("practice.mistake", { index, sentence }));
  add("a", say("practice.open")).href = resultOf(context, practice);
  add("p", say("practice.no-proof"));
  const text = `<!doctype html><meta charset="utf-8">${page.documentElement.outerHTML}`;
  download(new Blob([text], { type: "text/html" }), "unchoose-result.html");
}
