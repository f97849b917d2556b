import { Constant, Event, LIMITS, Shape } from "../events.js";
import type { Program } from "./instrument.js";
import { classOf, entriesOf, preview, property, shapeOf, shortened, sizeOf } from "./looking.js";
import type { Tape } from "./tape.js";

/** What was last reported of an object. */
export interface Shadow {
  object: object;
  id: number;
  shape: number;
  items: unknown[];
  entries: Map<unknown, unknown> | undefined;
  /** How many items are not followed; undefined until it outgrows the limit. */
  more: number | undefined;
}

const LARGEST_INLINE = 2 ** 28;
const integer = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number) * 4 + 1;

/** Numbers the program's values, and reports how its objects have changed. */
export class Heap {
  readonly #shadows = new WeakMap<object, Shadow>();
  readonly #unread: Shadow[] = [];
  #count = 0;

  constructor(
    readonly tape: Tape,
    readonly program: Pick<Program, "mayHaveGetters" | "fields">,
  ) {}

  shadowOf(value: unknown): Shadow | undefined {
    return this.#shadows.get(value as object);
  }

  /** A value's number. Whatever is new in it is reported first. */
  valueOf(value: unknown): number {
    const number = this.#number(value);
    if (this.#unread.length > 0) this.#readNew();
    return number;
  }

  compare(shadow: Shadow): void {
    this.#compare(shadow);
    this.#readNew();
  }

  #readNew(): void {
    for (const shadow of this.#unread) this.#compare(shadow);
    this.#unread.length = 0;
  }

  #number(value: unknown): number {
    switch (typeof value) {
      case "number":
        if (Number.isInteger(value) && Math.abs(value) < LARGEST_INLINE) return integer(value);
        return this.tape.text(`${Number.isFinite(value) ? "n" : "o"}${value}`);
      case "boolean":
        return value ? Constant.true : Constant.false;
      case "undefined":
        return Constant.undefined;
      case "string":
        return this.tape.text(`s${shortened(value)}`);
      case "function":
        return this.tape.text(`f${preview(value)}`);
      case "object": {
        if (value === null) return Constant.null;
        const shadow = this.#shadows.get(value) ?? this.#meet(value);
        if (shadow) return shadow.id * 4 + 3;
      }
    }
    return this.tape.text(`o${preview(value)}`);
  }

  #meet(object: object): Shadow | undefined {
    const shape = shapeOf(object);
    if (shape === undefined) return undefined;
    const name = classOf(object);
    const label = name ? this.tape.text(`s${name}`) : Constant.absent;
    // A plain object is a table, unless the program names its fields.
    const isTable =
      shape === Shape.instance &&
      !name &&
      !Object.keys(object).some((key) => this.program.fields.has(key));
    this.tape.put(Event.object);
    this.tape.put(isTable ? Shape.map : shape);
    this.tape.put(label);
    const id = this.#count++;
    const shadow = { object, id, shape, items: [], entries: undefined, more: undefined };
    this.#shadows.set(object, shadow);
    this.#unread.push(shadow);
    return shadow;
  }

  #compare(shadow: Shadow): void {
    const size = sizeOf(shadow.object, shadow.shape);
    const isLarge = shadow.more !== undefined || size > LIMITS.items;
    const count = isLarge ? Math.min(size, LIMITS.preview) : size;
    if (isLarge && shadow.more !== size - count) {
      shadow.more = size - count;
      this.tape.write(Event.set, shadow.id, Constant.more, this.#number(shadow.more));
    }
    if (shadow.shape === Shape.list) this.#compareItems(shadow, count);
    else this.#compareEntries(shadow, count);
  }

  #compareItems({ object, id, items }: Shadow, count: number): void {
    const { tape } = this;
    const known = items.length;
    for (let index = 0; index < count; index++) {
      const item = this.program.mayHaveGetters
        ? property(object, index)
        : (object as unknown[])[index];
      if (index < known && Object.is(items[index], item)) continue;
      items[index] = item;
      if (known > 0) tape.write(Event.set, id, integer(index), this.#number(item));
    }
    for (let index = count; index < known; index++)
      tape.write(Event.set, id, integer(index), Constant.absent);
    items.length = count;
    if (known > 0 || count === 0) return;
    const values = items.map((item) => this.#number(item));
    for (const word of [Event.items, id, count, ...values]) tape.put(word);
  }

  #compareEntries(shadow: Shadow, count: number): void {
    const before = shadow.entries ?? new Map();
    const now = new Map(entriesOf(shadow.object, shadow.shape, count));
    shadow.entries = now;
    for (const key of before.keys())
      if (!now.has(key)) this.tape.write(Event.set, shadow.id, this.#number(key), Constant.absent);
    for (const [key, value] of now)
      if (!before.has(key) || !Object.is(before.get(key), value))
        this.tape.write(Event.set, shadow.id, this.#number(key), this.#number(value));
  }
}
