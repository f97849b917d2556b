import { html } from "lit-html";
import type { Texts } from "../../core/options.js";
import type { MessageId } from "../../core/text.js";
import { copyText } from "../../panels/clipboard.js";
import { find, type Player } from "../dom.js";
import { say } from "../language.js";
import { optionsOnScreen } from "../query.js";
import { openDialog, textOf } from "./dialog.js";
import { readAddress, snippet } from "./snippet.js";

/** The width of a usual column of text, which an iframe's height is measured for. */
const COLUMN = 760;
/** The room for the result that appears when practice is over, with a mistake or two. */
const RESULT = 180;

let address = new URL(".", location.href).href;

export async function openEmbedDialog(player: Player): Promise<void> {
  await player.pause();
  const { moves, ...unplayed } = optionsOnScreen(player);
  const isPractice = player.shownOptions.mode === "practice";
  const options = isPractice && moves ? { ...unplayed, moves } : unplayed;
  const preview = playerWith(options);
  const height = (await heightInFrame(unplayed)) + (isPractice ? RESULT : 0);
  await preview.ready;
  let isFrame = false;
  /** The snippet that the button last tried to copy, and how that went. */
  let tried: [text: string, outcome: MessageId] | undefined;

  openDialog(say("page.embed.title"), (redraw) => {
    for (const type of ["step", "change", "practice"]) preview.addEventListener(type, redraw);
    const { folder, warning } = readAddress(address);
    const frame = isFrame ? { height, title: say("page.embed.frame-title") } : undefined;
    const text = folder === undefined ? "" : snippet(folder, optionsOnScreen(preview), frame);
    const copy = async (): Promise<void> => {
      find<HTMLTextAreaElement>("#embed-snippet").select();
      tried = [text, (await copyText(text)) ? "copied" : "page.embed.selected"];
      redraw();
    };
    const onAddress = (event: Event): void => {
      address = textOf(event);
    };
    const way = (name: MessageId, value: boolean): unknown => {
      const take = (): void => {
        isFrame = value;
      };
      return html`<label class="check"><input type="radio" name="way" .checked=${isFrame === value} @input=${take} /> ${say(name)}</label>`;
    };
    return html`<label class="stacked">${say("page.embed.address")}
        <input inputmode="url" spellcheck="false" aria-describedby="embed-warning" .value=${address} @input=${onAddress} />
      </label>
      <p id="embed-warning" class="error" aria-live="polite">${warning && say(warning)}</p>
      <fieldset><legend>${say("page.embed.way")}</legend>${way("page.embed.script", false)}${way("page.embed.iframe", true)}</fieldset>
      <label class="stacked">${say("page.embed.snippet")} <textarea id="embed-snippet" rows="4" readonly .value=${text}></textarea></label>
      <button type="button" class="main" ?disabled=${text === ""} @click=${copy}>${say(tried?.[0] === text ? tried[1] : "page.embed.copy")}</button>
      <h3>${say("page.embed.preview")}</h3>
      <div id="embed-preview">${preview}</div>`;
  });
}

function playerWith(options: Texts): Player {
  const player = document.createElement("unchoose-player");
  for (const [name, value] of Object.entries(options)) player.setAttribute(name, value);
  return player;
}

/** Lays a player out as embed.css does, out of sight. Its counters take more room from the first step on. */
async function heightInFrame(options: Texts): Promise<number> {
  const player = playerWith({ ...options, step: options.step ?? "1" });
  player.style.cssText = `position:fixed;visibility:hidden;width:${COLUMN}px;max-width:none;--unchoose-stage-height:360px;--unchoose-window-height:10000px`;
  document.body.append(player);
  await player.ready;
  const { height } = player.getBoundingClientRect();
  player.remove();
  return Math.ceil(height);
}
