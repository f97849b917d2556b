import { type PropertyDeclarations, ReactiveElement } from "@lit/reactive-element";
import { optionText } from "../core/option-text.js";
import { DISPLAY_OPTIONS, SEARCH_OPTIONS, specOf, type Texts } from "../core/options.js";
import type { OptionProperties } from "../generated/option-types.js";

const OPTIONS = [...SEARCH_OPTIONS, ...DISPLAY_OPTIONS];
/** The default panels for a recorded program. Its sentences name lines, so it needs its code. */
const PROGRAM_PANELS = "board tree code stack stats solutions";

/** The generated types say what the accessors below hold. */
export interface PlayerAttributes extends OptionProperties {}

/** The player's options. Each is stored in an attribute, which the property of its name mirrors. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines each member.
export abstract class PlayerAttributes extends ReactiveElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(
      [...OPTIONS, "autoplay", "src"].map((name) => [name, { noAccessor: true }]),
    ),
    trace: { noAccessor: true, attribute: false },
  };

  /** The names that have been set since the last `takeChanges`. */
  readonly #changed = new Set<string>(["problem"]);
  /** Arrays, rules and traces that were set as properties, each with the attribute that went with it. */
  readonly #objects = new Map<string, { value: object; text: string | null }>();

  static {
    for (const name of OPTIONS) {
      Object.defineProperty(PlayerAttributes.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: PlayerAttributes): unknown {
          return this.#read(name);
        },
        set(this: PlayerAttributes, value: unknown): void {
          this.#write(name, value);
        },
      });
    }
  }

  /** Whether it starts playing by itself. @attr */
  get autoplay(): boolean {
    // Some frameworks write a false boolean as the text "false".
    return !/^\s*(false|0|no|off)\s*$/i.test(this.getAttribute("autoplay") ?? "false");
  }

  set autoplay(isOn: boolean) {
    const isSet = (isOn as unknown) === "" || (Boolean(isOn) && String(isOn) !== "false");
    this.toggleAttribute("autoplay", isSet);
    if (isSet && !this.autoplay) this.setAttribute("autoplay", "");
  }

  /** The address of a recording to play, in place of a search. @attr */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(address: string | null) {
    this.#write("src", address ? String(address) : null);
  }

  /** A `Trace` to play, in place of a search and of `src`. */
  get trace(): object | null {
    return this.#objects.get("trace")?.value ?? null;
  }

  set trace(trace: object | null) {
    this.#write("trace", trace);
  }

  /** @internal */
  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    if (this.#objects.get(name)?.text !== after) this.#objects.delete(name);
    // Frameworks set the same value again at every render. That counts only for `step`, which seeks.
    if (before !== after || name === "step") this.#markChanged(name);
  }

  /** The value of an option whose attribute is missing. @internal */
  protected abstract defaultOf(name: string): string;

  /** The names that have been set since the last call. Changes in one tick are applied together. @internal */
  protected takeChanges(): string[] {
    const names = [...this.#changed];
    this.#changed.clear();
    return names;
  }

  /** The options that are set, as unchecked text for Rust to read. @internal */
  protected optionTexts(): Texts {
    const given = OPTIONS.filter((name) => this.hasAttribute(name));
    const texts = Object.fromEntries(given.map((name) => [name, this.getAttribute(name) ?? ""]));
    return this.trace || this.src ? { panels: PROGRAM_PANELS, ...texts } : texts;
  }

  #markChanged(name: string): void {
    this.#changed.add(name);
    this.requestUpdate();
  }

  #read(name: string): unknown {
    const text = this.getAttribute(name) ?? this.defaultOf(name);
    const isNumeric = ["whole", "decimal"].includes(specOf(name)?.type ?? "");
    const isNumber = isNumeric && text.trim() !== "" && !Number.isNaN(Number(text));
    return this.#objects.get(name)?.value ?? (isNumber ? Number(text) : text);
  }

  #write(name: string, value: unknown): void {
    const isObject = typeof value === "object" && value !== null;
    // Rules and traces cannot be written as attributes, so their changes are marked here.
    const hasNoText = name === "problem" || name === "trace";
    const before = this.#objects.get(name)?.value;
    if (hasNoText && isObject && value === before) return;
    const text =
      value === null || value === undefined || (hasNoText && isObject) ? null : textOf(name, value);
    this.#objects.delete(name);
    if (isObject) this.#objects.set(name, { value, text });
    if (text === null) this.removeAttribute(name);
    else this.setAttribute(name, text);
    if (hasNoText && (before || isObject)) this.#markChanged(name);
  }
}

function textOf(name: string, value: unknown): string {
  const type = specOf(name)?.type;
  return type === "words" ? [value].flat().join(" ") : optionText(value, type === "list");
}
