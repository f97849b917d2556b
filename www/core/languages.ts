// The catalogues beside English. They hang on the global object, so that every script of ours on a
// page shares them, in whichever order the scripts load.

import { mustBe } from "./arguments.js";
import { type Catalogue, ENGLISH, type Wording } from "./text.js";

/** The window hears this when a catalogue is registered. */
export const CATALOGUE_EVENT = "unchoose-catalogue";

const shelf = globalThis as { unchooseCatalogues?: [tag: string, lines: Catalogue][] };
const loaders = new Map<string, () => Promise<Catalogue>>();
const loading = new Map<string, Promise<void>>();

/**
 * Adds sentences for a language, by id. They take the place of ours, and of earlier ones, so this
 * also rewords English. Players in that language change at once.
 */
export function registerCatalogue(lang: string, lines: Record<string, string>): void {
  if (typeof lang !== "string" || !localeOf(lang))
    throw new RangeError(mustBe("lang", 'a language tag, such as "fr"', lang));
  if (typeof lines !== "object" || lines === null)
    throw new TypeError(mustBe("lines", "an object of sentences by id", lines));
  for (const [id, line] of Object.entries(lines))
    if (typeof line !== "string") throw new TypeError(mustBe(`The line ${id}`, "text", line));
  shelve("push", lang, { ...lines });
}

function shelve(end: "push" | "unshift", lang: string, lines: Catalogue): void {
  shelf.unchooseCatalogues ??= [];
  shelf.unchooseCatalogues[end]([lang, lines]);
  globalThis.dispatchEvent?.(new Event(CATALOGUE_EVENT));
}

/** Names a catalogue that is fetched when it is first needed. */
export function offerCatalogue(lang: string, load: () => Promise<Catalogue>): void {
  loaders.set(lang, load);
}

/** Resolves once a language's own catalogue is there, or cannot be had. */
export async function fetchCatalogue(lang: string): Promise<void> {
  const [tag, load] = [...loaders].find(([it]) => serves(it, lang)) ?? [];
  if (!tag || !load) return;
  // Ours goes first, so that an author's lines lie over it. Without it the text stays English.
  if (!loading.has(tag))
    loading.set(
      tag,
      load().then(
        (lines) => shelve("unshift", tag, lines),
        () => {},
      ),
    );
  await loading.get(tag);
}

/** How to say things in a language: in English, where there is no catalogue. */
export function languageOf(lang: string): Wording {
  const found = (shelf.unchooseCatalogues ?? []).filter(([tag]) => serves(tag, lang || "en"));
  if (found.length === 0) return ENGLISH;
  const catalogue = Object.assign({}, ...found.map(([, lines]) => lines));
  return { ...ENGLISH, locale: localeOf(lang)?.baseName ?? "en", catalogue };
}

/** `es` serves `es-MX`, but not the other way round, and `zh` does not serve another script. */
export function serves(tag: string, lang: string): boolean {
  const [ours, wanted] = [localeOf(tag), localeOf(lang)?.maximize()];
  if (!ours || !wanted || ours.language !== wanted.language) return false;
  return (
    ours.maximize().script === wanted.script && (!ours.region || ours.region === wanted.region)
  );
}

function localeOf(lang: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(lang.trim().replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}
