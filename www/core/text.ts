// Turns a message, which is an id and arguments, into a sentence. See src/text for the Rust half.

import english, { type MessageId } from "../generated/english.js";

export type { MessageId };

export type Arg =
  | number
  | string
  | Message
  | { place: number }
  | { option: string }
  | { and: Arg[] }
  | { or: Arg[] }
  | { list: Arg[] }
  | { sentences: Arg[] };

export interface Message {
  id: string;
  args?: Record<string, Arg>;
}

/** Sentences by id. What one leaves out is said in English. */
export type Catalogue = Record<string, string | undefined>;

/** How to say things. It is plain data, so that a worker can be sent it. */
export interface Wording {
  locale: string;
  catalogue: Catalogue;
  /** What the first row and column are called. */
  numbering: number;
  /** Whether a board is shown column by column, for which some lines have a second form. */
  byColumn?: boolean;
  /** Whether an option is called by its control's label, and not by its attribute's name. */
  usesLabels?: boolean;
}

export type Say = (message: MessageId | Message, args?: Record<string, Arg>) => string;

/** An error that keeps its message's id and arguments, so that it can be translated. */
export interface Refusal extends Error {
  reason: Message;
  /** The option that is at fault. */
  option?: string;
}

export const ENGLISH: Wording = { locale: "en", catalogue: {}, numbering: 0 };

export function speaker(wording: Wording): Say {
  return (message, args) =>
    inWords(typeof message === "string" ? { id: message, args } : message, wording);
}

/** Plain English, for programmers. A panel uses its context's `say`. */
export const say: Say = speaker(ENGLISH);

export function inWords({ id: plainId, args = {} }: Message, wording: Wording): string {
  const columnId = `${plainId}@column`;
  const id =
    wording.byColumn && (english[columnId] ?? english[`${columnId}.other`]) ? columnId : plainId;
  const lineIn = (catalogue: Catalogue, locale: string): string | undefined =>
    catalogue[id] ??
    catalogue[`${id}.${formatsOf(locale).plurals.select(Number(args.count))}`] ??
    catalogue[`${id}.other`];
  const translated =
    wording.catalogue === ENGLISH.catalogue ? undefined : lineIn(wording.catalogue, wording.locale);
  return (translated ?? lineIn(english, "en") ?? id).replace(/\{(\w+)\}/g, (whole, name: string) =>
    args[name] === undefined ? whole : argument(args[name], wording),
  );
}

function argument(arg: Arg, wording: Wording): string {
  if (typeof arg === "string") return arg;
  if (typeof arg === "number") return formatsOf(wording.locale).numbers.format(arg);
  if ("id" in arg) return inWords(arg, wording);
  if ("place" in arg) return String(arg.place + wording.numbering);
  if ("option" in arg)
    return wording.usesLabels ? inWords({ id: `option.${arg.option}` }, wording) : arg.option;
  const each = (items: Arg[]): string[] => items.map((item) => argument(item, wording));
  if ("and" in arg) return formatsOf(wording.locale).and.format(each(arg.and));
  if ("or" in arg) return formatsOf(wording.locale).or.format(each(arg.or));
  return "list" in arg ? each(arg.list).join(", ") : each(arg.sentences).join(" ");
}

interface Formats {
  plurals: Intl.PluralRules;
  numbers: Intl.NumberFormat;
  and: Intl.ListFormat;
  or: Intl.ListFormat;
}

const formats: Record<string, Formats> = {};

function formatsOf(locale: string): Formats {
  // Our English has no comma before "and".
  const listLocale = locale === "en" ? "en-GB" : locale;
  formats[locale] ??= {
    plurals: new Intl.PluralRules(locale),
    numbers: new Intl.NumberFormat(locale),
    and: new Intl.ListFormat(listLocale),
    or: new Intl.ListFormat(listLocale, { type: "disjunction" }),
  };
  return formats[locale];
}

export function refusal(reason: Message, option?: string): Refusal {
  return Object.assign(new Error(say(reason)), { reason, option });
}

/** Whatever was thrown, as a message. */
export function reasonOf(thrown: unknown): Message {
  return (
    (thrown as Partial<Refusal>)?.reason ?? { id: "value", args: { value: messageOf(thrown) } }
  );
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
