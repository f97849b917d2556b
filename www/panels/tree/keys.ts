// The keys of an ARIA tree, and those that zoom and pan.

import type { TreeItem } from "../../core/engine.js";
import type { Hand } from "./hand.js";

/** In CSS pixels. */
const PAN = 80;
const PANS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [PAN, 0],
  ArrowRight: [-PAN, 0],
  ArrowUp: [0, PAN],
  ArrowDown: [0, -PAN],
};

export function onKey(event: KeyboardEvent, hand: Hand): void {
  if (event.ctrlKey || event.metaKey || event.altKey || !act(event, hand)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** False if the key is the player's. */
function act({ key, shiftKey }: KeyboardEvent, hand: Hand): boolean {
  const { items = [], picked = 0 } = hand.tree ?? {};
  const item = items[picked];
  const pan = shiftKey && PANS[key];
  const deed = pan ? () => hand.pan(pan) : deeds(hand, items, picked, item)[key];
  // After a click on a node, Left and Right go on stepping.
  if (!deed || (!pan && !hand.usesKeys && /Left|Right/.test(key))) return false;
  deed();
  return true;
}

function deeds(
  hand: Hand,
  items: TreeItem[],
  picked: number,
  item: TreeItem | undefined,
): Record<string, (() => void) | undefined> {
  const depth = item?.route.length ?? 0;
  const parent = items.findLast(({ route }, place) => place < picked && route.length < depth);
  return {
    ArrowDown: () => hand.pick(items[picked + 1] ?? item),
    ArrowUp: () => hand.pick(items[picked - 1] ?? item),
    ArrowRight: () =>
      item?.isExpanded === false
        ? hand.toggleFold(item)
        : hand.pick(item?.isExpanded ? items[picked + 1] : item),
    ArrowLeft: () => (item?.isExpanded && depth > 0 ? hand.toggleFold(item) : hand.pick(parent)),
    Home: () => hand.pick(items[0]),
    End: () => hand.pick(items.at(-1)),
    Enter: () => hand.goTo(item),
    "+": () => hand.zoom(2),
    "=": () => hand.zoom(2),
    "-": () => hand.zoom(1 / 2),
    "0": () => hand.fit(),
    f: () => hand.toggleFollowing(),
  };
}
