// What instrumented code calls as it runs. See instrument.ts for where.

import { Constant, Event } from "../../generated/codes.js";
import { LIMITS } from "../events.js";
import { Heap, type Snapshot } from "./heap.js";
import { addPrivateFields } from "./inspection.js";
import type { Program, Site } from "./instrument.js";
import type { Variable } from "./scopes.js";
import type { Tape } from "./tape.js";

export class Recorder {
  readonly heap: Heap;
  /** The open calls. The first is the script itself. */
  readonly stack: Frame[];
  /** What each variable is called in the recording. */
  readonly names: number[];
  current: Frame;
  /** The latest exception, and the line that it came from. */
  fault: { thrown: unknown; line: number } | undefined;
  /** The source of the latest receiver, since an error's message would name `touch` for it. */
  receiver = 0;
  readonly #bound: Snapshot[] = [];
  #calls = 0;

  constructor(
    readonly program: Program,
    readonly tape: Tape,
  ) {
    this.heap = new Heap(tape, program);
    this.current = new Frame(this, 0, 0);
    this.stack = [this.current];
    this.names = program.variables.map(({ name, shadows }) =>
      shadows ? tape.newText(`s${name}`) : tape.text(`s${name}`),
    );
    for (const { name, first, last, flags, parameters } of program.functions) {
      const texts = parameters.map((parameter) => tape.text(`s${parameter}`));
      const words = [tape.text(`s${name}`), first, last, flags, texts.length, ...texts];
      for (const word of [Event.function, ...words]) tape.put(word);
    }
  }

  /** A function's body begins. `outer` is the call that the function was made in. */
  enter(place: number, outer: Frame, values: unknown[]): Frame {
    const { tape, heap, current } = this;
    if (this.stack.length > LIMITS.depth) tape.halt("depth");
    this.reportChanges();
    for (let index = 0; index < values.length; index++) values[index] = heap.valueOf(values[index]);
    tape.write(Event.call, place, current.line, outer.id);
    for (let index = 0; index < values.length; index++) tape.put(values[index] as number);
    const frame = new Frame(this, ++this.#calls, this.program.functions[place]?.last ?? 0);
    if (current.isDelegating) frame.delegator = current;
    this.stack.push(frame);
    this.current = frame;
    tape.stepped();
    return frame;
  }

  /** The current statement may be about to change this object. */
  touch<Value>(value: Value, receiver: number): Value {
    this.receiver = receiver;
    const snapshot = this.heap.snapshotOf(value);
    const { current } = this;
    if (snapshot) {
      current.touched ??= new Set();
      current.touched.add(snapshot);
    }
    return value;
  }

  /** A method of this object has been bound, so from now on any statement may change it. */
  bind<Value>(value: Value): Value {
    const snapshot = this.heap.snapshotOf(value);
    if (snapshot && !this.#bound.includes(snapshot)) this.#bound.push(snapshot);
    return value;
  }

  fields(object: object, read: () => object): void {
    addPrivateFields(object, read);
    this.touch(object, 0);
  }

  reportChanges(): void {
    const { touched } = this.current;
    if (touched) for (const snapshot of touched) this.heap.compare(snapshot);
    if (this.#bound.length > 0) for (const snapshot of this.#bound) this.heap.compare(snapshot);
  }

  /** Generators and async functions leave the stack and come back to it. */
  switchTo(frame: Frame): void {
    if (this.stack.includes(frame)) {
      while (this.current !== frame) this.pause();
      return;
    }
    if (frame.delegator?.isDelegating) this.switchTo(frame.delegator);
    if (this.stack.length > LIMITS.depth) this.tape.halt("depth");
    for (const word of [Event.resume, frame.id, this.current.line]) this.tape.put(word);
    this.stack.push(frame);
    this.current = frame;
  }

  pause(): void {
    this.tape.put(Event.pause);
    this.pop();
  }

  pop(): void {
    this.stack.pop();
    this.current = this.stack[this.stack.length - 1] as Frame;
  }
}

/** One call. */
export class Frame {
  line = 0;
  touched: Set<Snapshot> | undefined;
  /** Whether it is inside a `yield*`, and the call whose `yield*` runs this one. */
  isDelegating = false;
  delegator: Frame | undefined;
  #blockVariables: Variable[] | undefined;
  #exit: number = Event.return;
  #value: unknown;

  constructor(
    readonly recorder: Recorder,
    readonly id: number,
    public exitLine: number,
  ) {}

  /** A statement begins. */
  start(place: number): void {
    const { recorder } = this;
    const site = recorder.program.sites[place] as Site;
    if (recorder.current !== this) recorder.switchTo(this);
    this.line = site.line;
    this.isDelegating = false;
    const live = this.#blockVariables;
    while (live?.length) {
      const { id, block } = live[live.length - 1] as Variable;
      if (block && block.start <= site.offset && site.offset < block.end) break;
      live.pop();
      recorder.tape.write(Event.let, this.id, recorder.names[id] as number, Constant.absent);
    }
    // Send the steps so far, in case this statement hangs: most that do, do so the first time.
    if (!site.hasRun) recorder.tape.flush();
    site.hasRun = true;
  }

  /** The current statement has run, which is a step. */
  ran(event: number = Event.line): void {
    const { tape } = this.#settle();
    tape.put(event);
    tape.put(this.line);
    tape.stepped();
  }

  test<Value>(value: Value, ifFalse: number): Value {
    this.ran(value ? Event.held : ifFalse);
    return value;
  }

  /** A variable of this call has been assigned, by an expression that came to `result`. */
  set<Value>(result: Value, id: number, value: unknown): Value {
    const { tape, heap, names, program } = this.recorder;
    const variable = program.variables[id] as Variable;
    if (variable.block) {
      this.#blockVariables ??= [];
      if (!this.#blockVariables.includes(variable)) this.#blockVariables.push(variable);
    }
    tape.write(Event.let, this.id, names[id] as number, heap.valueOf(value));
    return result;
  }

  returning<Value>(value: Value): Value {
    this.#exit = Event.return;
    this.exitLine = this.line;
    this.#value = value;
    return value;
  }

  failing(thrown: unknown): unknown {
    const { recorder } = this;
    if (!recorder.fault || recorder.fault.thrown !== thrown)
      recorder.fault = { thrown, line: this.line };
    this.returning(thrown);
    this.#exit = Event.raise;
    return thrown;
  }

  leave(): void {
    this.#leaveWith(this.#exit, this.exitLine, this.#value);
  }

  yielding<Value>(value: Value): Value {
    const { recorder } = this;
    this.#leaveWith(Event.yield, this.line, value);
    for (let outer = this.delegator; outer === recorder.current; outer = outer.delegator)
      recorder.pause();
    return value;
  }

  delegating<Value>(value: Value): Value {
    this.isDelegating = true;
    return value;
  }

  awaiting<Value>(value: Value): Value {
    if (this.id > 0) this.#settle().pause();
    return value;
  }

  resumed<Value>(value: Value): Value {
    this.recorder.switchTo(this);
    this.isDelegating = false;
    return value;
  }

  #leaveWith(event: number, line: number, value: unknown): void {
    const recorder = this.#settle();
    const number = recorder.heap.valueOf(value);
    for (const word of [event, line, number]) recorder.tape.put(word);
    recorder.pop();
    recorder.tape.stepped();
  }

  #settle(): Recorder {
    const { recorder } = this;
    if (recorder.current !== this) recorder.switchTo(this);
    recorder.reportChanges();
    this.touched = undefined;
    return recorder;
  }
}
