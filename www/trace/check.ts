// Compares a program's answer with the expected one. Both are JSON data.

export interface Check {
  /** Whether the two are equal. */
  passed: boolean;
  /** Whether they are lists that differ only in the order of their items. */
  reordered: boolean;
  /** The expected items that never came. */
  missing: unknown[];
  /** The items that came and were not expected. */
  extra: unknown[];
  /** The expected items that came more often than expected. */
  repeated: unknown[];
}

/** A text that equal values share, whatever the order of their keys. */
export function keyOf(value: unknown): string {
  const sorted = (_key: string, part: unknown): unknown =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part;
  return JSON.stringify(value, sorted);
}

/** As `keyOf`, but lists also share it if they differ only in the order of their items. */
export function unorderedKeyOf(value: unknown): string {
  return keyOf(Array.isArray(value) ? value.map(keyOf).sort() : value);
}

export function checkAnswer(result: unknown, expected: unknown): Check {
  const passed = keyOf(result) === keyOf(expected);
  if (passed || !Array.isArray(result) || !Array.isArray(expected))
    return { passed, reordered: false, missing: [], extra: [], repeated: [] };
  const tallies = new Map<string, { item: unknown; came: number; wanted: number }>();
  const count = (item: unknown, side: "came" | "wanted"): void => {
    const key = keyOf(item);
    const tally = tallies.get(key) ?? { item, came: 0, wanted: 0 };
    tally[side]++;
    tallies.set(key, tally);
  };
  for (const item of expected) count(item, "wanted");
  for (const item of result) count(item, "came");
  const itemsWhere = (test: (came: number, wanted: number) => boolean): unknown[] =>
    [...tallies.values()].filter(({ came, wanted }) => test(came, wanted)).map(({ item }) => item);
  return {
    passed,
    reordered: itemsWhere((came, wanted) => came !== wanted).length === 0,
    missing: itemsWhere((came) => came === 0),
    extra: itemsWhere((_, wanted) => wanted === 0),
    repeated: itemsWhere((came, wanted) => wanted > 0 && came > wanted),
  };
}

/** Whether the answer is right, in any order. */
export function isRight(check: Check | null): boolean {
  return check !== null && (check.passed || check.reordered);
}
