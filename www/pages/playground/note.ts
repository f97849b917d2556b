// The line under the editor, with its progress bar and Stop.

import { find } from "../dom.js";

const note = find("#note");
const bar = find<HTMLProgressElement>("progress");

export function tell(message: string): void {
  write(message, "");
}

export function warn(message: string): void {
  write(message, "error");
}

/** Says what is under way, and how far it has come if that is known. */
export function showProgress(message: string, fraction?: number): void {
  write(message, "", true);
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}

function write(message: string, className: string, isBusy = false): void {
  // A live region reads out even the same words again.
  if (note.textContent !== message) note.textContent = message;
  note.className = className;
  bar.hidden = find("#stop").hidden = !isBusy;
}
