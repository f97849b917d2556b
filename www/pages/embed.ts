// The player alone, and the messages that it exchanges with the page around its frame.

import { queryIn } from "../core/links.js";
import { find, type Player } from "./dom.js";
import { followLanguage } from "./language.js";
import { applyQuery } from "./query.js";

const player = find<Player>("unchoose-player");
const query = queryIn(location);
applyQuery(player, query);
addEventListener("hashchange", () => queryIn(location) !== query && location.reload());
followLanguage([], () => {});

/** It holds nothing that the host's own link did not set up, so any host may hear it. */
function tell(type: string, content: object): void {
  if (parent !== window) parent.postMessage({ source: "unchoose", type, ...content }, "*");
}

player.addEventListener("step", ({ detail }) => tell("step", { detail }));
player.addEventListener("practice", ({ detail }) =>
  tell("practice", { detail, moves: player.movesMade }),
);
new ResizeObserver(() =>
  tell("height", { height: Math.ceil(player.getBoundingClientRect().height) }),
).observe(player);

addEventListener("message", ({ source, data }) => {
  const isIndex = Number.isInteger(data?.index) ? data.index >= 0 : data?.index === Infinity;
  if (source === parent && data?.type === "seek" && isIndex) player.seek(data.index);
});
