// A page of the solutions so far, and ways to reach any other.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { SolutionEntry, Solutions, View } from "../core/engine.js";
import type { MessageId } from "../core/text.js";
import type { Context, Shown } from "./context.js";
import { tool } from "./tree/tool.js";

/** In entries. */
const REACH = 8;
/** From one thumbnail to the next, in CSS pixels. */
const PITCH = 50;

/** The page that a player has. A thumbnail never changes, so each is sent once. */
class Shelf {
  entries: SolutionEntry[] = [];
  isGrouped = false;
  /** Only thumbnails within reach of this entry are drawn. */
  near = 0;
  /** How many thumbnails the panel is wide. */
  span = REACH;
  /** A page that the reader has turned to. It lasts until the step changes. */
  turned: { first: number; index: number } | undefined;
  /** Changed in place: having more of a page is no reason for a new frame. */
  readonly known: [first: number, count: number] = [0, 0];
  /** What the entries were made for. */
  #key: unknown[] = [];
  #taken: Solutions | undefined;

  update({ frame, run, display, say }: Context): void {
    const key = [run, display.numbering, display.by, this.isGrouped, say("solutions.none")];
    const page = frame?.solutions;
    if (key.some((part, place) => part !== this.#key[place])) this.entries = [];
    this.#key = key;
    if (this.turned?.index !== frame?.index) this.turned = undefined;
    if (page && page !== this.#taken && page.skipped <= this.entries.length) {
      const isSame = page.entries.length === 0 && page.skipped === this.entries.length;
      if (!isSame) this.entries = [...this.entries.slice(0, page.skipped), ...page.entries];
    }
    this.#taken = page;
    this.known.splice(0, 2, page?.first ?? 0, this.entries.length);
  }

  /** Changes when the entries have to be sent afresh. */
  get edition(): string {
    return this.#key.slice(1).join();
  }
}

const newShelf = (): Shelf => new Shelf();

function shelfOf(context: Context): Shelf {
  const shelf = context.own(newShelf);
  shelf.update(context);
  return shelf;
}

export function request(context: Context, { clientWidth }: HTMLElement): View {
  const span = Math.max(REACH, Math.ceil(clientWidth / PITCH));
  const { turned, isGrouped, known, edition } = Object.assign(shelfOf(context), { span });
  return { solutions: Object.assign({ first: turned?.first, isGrouped, known }, { edition }) };
}

export function extras(context: Shown): unknown {
  const { frame, actions, say, isPractice } = context;
  const found = frame.stats.solutions;
  if (frame.index === 0 || isPractice) return nothing;
  const previous = frame.kind === "solution" ? found - 1 : found;
  const goTo = (solution: number) => (): unknown => actions.move({ solution });
  const onNumber = ({ currentTarget }: Event): void => {
    const field = currentTarget as HTMLInputElement;
    field.max = String(frame.ending === undefined ? Number.MAX_SAFE_INTEGER : found);
    if (field.value && field.reportValidity()) {
      actions.move({ solution: field.valueAsNumber });
      field.value = "";
    }
  };
  return html`${tool(context, "solutions.previous", "‹", previous > 0 && goTo(previous))}
    <input
      type="number"
      min="1"
      aria-label=${say("solutions.number")}
      title=${say("solutions.number")}
      placeholder=${say("solutions.number.short")}
      @change=${onNumber}
    />
    ${tool(context, "solutions.next", "›", frame.ending === undefined && goTo(found + 1))}`;
}

export function body(context: Shown): TemplateResult {
  const { frame, actions, say } = context;
  const shelf = shelfOf(context);
  if (frame.stats.solutions === 0) {
    shelf.near = 0;
    return html`<small>${say(frame.ending ? "solutions.none" : "solutions.none-yet")}</small>`;
  }
  const { neighbours: [before, after] = [], canGroup, isPending, first } = frame.solutions ?? {};
  const turn = (name: MessageId, to: number | undefined): unknown => {
    const onClick = ({ currentTarget }: MouseEvent): void => {
      shelf.turned = { first: to ?? 1, index: frame.index };
      (currentTarget as Element).parentElement?.scrollTo(0, 0);
      actions.redraw();
    };
    return to ? html`<button class="turn" @click=${onClick}>${say(name)}</button>` : nothing;
  };
  const onGroup = (): void => {
    shelf.isGrouped = !shelf.isGrouped;
    shelf.turned = undefined;
    actions.redraw();
  };
  const isCounted = shelf.isGrouped && first === 1 && !after && !isPending;
  const label = isCounted
    ? say("solutions.groups", { count: shelf.entries.length })
    : say("solutions.group");
  const group = html`<label class="group"><input type="checkbox" .checked=${shelf.isGrouped} @change=${onGroup} />${label}</label>`;
  const current = frame.kind === "solution" ? frame.index : undefined;
  const entries = (): unknown[] =>
    shelf.entries.map((it, place) => {
      const isNear = place >= shelf.near - REACH && place <= shelf.near + shelf.span + REACH;
      const looks = [it, isNear, it.solution.index === current, context.isPractice];
      return guard(looks, () => entry(it, isNear, context));
    });
  const onScroll = ({ currentTarget }: Event): void => {
    const { scrollLeft, scrollWidth } = currentTarget as Element;
    const near = Math.round((shelf.entries.length * scrollLeft) / scrollWidth / REACH) * REACH;
    if (near === shelf.near) return;
    shelf.near = near;
    actions.redraw();
  };
  return html`<div class="shelf"><div class="scrolls" @scroll=${onScroll}>
      ${turn("solutions.earlier", before)}
      ${guard([shelf.entries, shelf.near, shelf.span, current, context.isPractice], entries)}
      ${turn("solutions.later", after)}
    </div></div>
    ${canGroup && frame.stats.solutions > 1 ? group : nothing}`;
}

function entry(
  { number, images, solution }: SolutionEntry,
  isNear: boolean,
  context: Shown,
): TemplateResult {
  const { frame, actions, say, isPractice } = context;
  const { index, scene, text } = solution;
  const words = text || say("solutions.empty");
  const name = say(
    images > 1 ? "solutions.entry.group" : scene ? "solutions.entry" : "solutions.entry.text",
    { number, index, text: words, count: images },
  );
  const face = (): TemplateResult =>
    html`<span>${scene ? html`<canvas class="picture thumbnail" .scene=${scene}></canvas>` : words}</span
    ><b>${say(images > 1 ? "solutions.caption.group" : "solutions.caption", { number, count: images })}</b>`;
  return html`<button
    aria-label=${name}
    title=${name}
    aria-current=${index === frame.index ? "step" : nothing}
    aria-disabled=${isPractice}
    @click=${() => isPractice || actions.move({ index })}
  >${isNear || !scene ? face() : nothing}</button>`;
}
