export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}
