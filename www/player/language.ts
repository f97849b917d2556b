import { CATALOGUE_EVENT, fetchCatalogue, languageOf } from "../core/languages.js";
import { ENGLISH, type Wording } from "../core/text.js";

/** Keeps up with the `lang` that an element inherits, and with the catalogues for it. */
export class InheritedLanguage {
  wording: Wording = ENGLISH;
  /** Resolves once a catalogue that is on its way has come. */
  fetched: Promise<void> = Promise.resolve();

  follow(element: Element, onChange: () => void, signal: AbortSignal): void {
    let lang: string | undefined;
    const read = (): void => {
      const before = this.wording;
      lang = inherited(element);
      this.fetched = fetchCatalogue(lang);
      this.wording = languageOf(lang);
      if (this.wording !== before) onChange();
    };
    const observer = new MutationObserver(() => lang === inherited(element) || read());
    for (const target of new Set([element.ownerDocument, element.getRootNode()]))
      observer.observe(target, { attributeFilter: ["lang"], subtree: true });
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener(CATALOGUE_EVENT, read, { signal });
    read();
  }
}

function inherited(element: Element): string {
  const { host } = element.getRootNode() as ShadowRoot;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? inherited(host) : "");
}
