// Each field has the name of the attribute that it sets.

import { DISPLAY_OPTIONS, SEARCH_OPTIONS } from "../../core/options.js";
import { wordsOf } from "../../player/state.js";
import { find, type Player } from "../dom.js";

type Field = HTMLInputElement | HTMLSelectElement;

/** Attributes that belong to one problem. They are put aside while another is shown. */
const PER_PROBLEM = [...SEARCH_OPTIONS, "mode", "tools"].filter(
  (name) => !["problem", "order", "find"].includes(name),
);

/** Ticking one of these unticks the other, as they cannot both hold. */
const RIVALS: Record<string, string> = { undo: "mode", mode: "undo" };

/** Ties the form to the player. Returns a function to call after changing an attribute elsewhere. */
export function bindForm(player: Player, openingSize: number, onChange: () => void): () => void {
  const form = find<HTMLFormElement>("#options");
  const fields = [...form.querySelectorAll<Field>("[name]")];
  const putAside = new Map<string, Record<string, unknown>>([["queens", { n: openingSize }]]);

  const show = (except?: EventTarget | null): void => {
    for (const field of fields.filter((it) => it !== except))
      showValue(field, String(Reflect.get(player, field.name)));
    const problem = find<Field>("[name=problem]", form).value;
    form.dataset.problem = problem;
    for (const part of form.querySelectorAll<HTMLElement>("[data-for]")) {
      part.hidden = !part.dataset.for?.split(" ").includes(problem);
    }
  };

  const refresh = async (except?: EventTarget | null): Promise<void> => {
    show(except);
    await player.ready;
    // Now the defaults are known too. A field that is being typed in is left alone.
    show(document.activeElement);
    onChange();
    player.measure();
  };

  const switchProblem = (problem: string): void => {
    putAside.set(
      form.dataset.problem ?? "",
      Object.fromEntries(PER_PROBLEM.map((name) => [name, player.getAttribute(name)])),
    );
    for (const name of PER_PROBLEM) Reflect.set(player, name, putAside.get(problem)?.[name]);
  };

  form.addEventListener("input", ({ target }) => {
    const { name, type, value } = target as Field;
    if (!name) return;
    dropRefusedDisplay(player);
    if (name === "problem") switchProblem(value);
    if (RIVALS[name]) player.removeAttribute(RIVALS[name]);
    if (type === "checkbox") {
      const ticked = new FormData(form).getAll(name).join(" ");
      Reflect.set(player, name, ticked || (name === "panels" ? "" : null));
    } else {
      Reflect.set(player, name, name === "start" && value.trim() === "" ? null : value);
    }
    refresh(target);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  find<HTMLInputElement>("[name=n]", form).addEventListener("keydown", nudge);
  player.addEventListener("change", () => refresh());
  refresh();
  return () => refresh();
}

/** A link may hold a bad value that no field can mend, such as its `step`. The message names it. */
function dropRefusedDisplay(player: Player): void {
  const message = player.shadowRoot?.querySelector("[role=alert]")?.textContent;
  const name = DISPLAY_OPTIONS.find((option) => message?.startsWith(`${option} `));
  if (name) player.removeAttribute(name);
}

function showValue(field: Field, text: string): void {
  if (field instanceof HTMLSelectElement) {
    const letters = (word: string): string => word.toLowerCase().replace(/[^a-z0-9]/g, "");
    field.selectedIndex = [...field.options].findIndex(
      ({ value }) => letters(value) === letters(text),
    );
  } else if (field.type === "checkbox") field.checked = wordsOf(text).includes(field.value);
  else field.value = text;
}

/** Up and Down work as in a number field, which itself would hide bad input from the player. */
function nudge(this: HTMLInputElement, event: KeyboardEvent): void {
  const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!change || !Number.isInteger(Number(this.value))) return;
  event.preventDefault();
  this.value = String(Math.max(1, Number(this.value) + change));
  this.dispatchEvent(new Event("input", { bubbles: true }));
}
