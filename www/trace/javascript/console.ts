import { format } from "node-inspect-extracted";

/** A `console` for the reader's code. It writes values as Node does, and hands each line to `print`. */
export function consoleFor(print: (line: string) => void): object {
  const log = (...values: unknown[]): void => print(format(...values));
  const names = ["log", "info", "warn", "error", "debug", "dir", "table"];
  return { ...console, ...Object.fromEntries(names.map((name) => [name, log])) };
}
