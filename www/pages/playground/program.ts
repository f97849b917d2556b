const LANGUAGES = ["python", "javascript", "rules"] as const;
export type Language = (typeof LANGUAGES)[number];

/** All that Run needs. A draft, a link and an example each hold one. */
export interface Program {
  code: string;
  language: Language;
  call: string;
  /** What it reads as typed input. */
  input: string;
}

/** The program in data from storage or a link, if there is one. */
export function programIn(data: unknown): Program | undefined {
  const { code, language, call = "", input = "" } = Object(data);
  const isSound = [code, call, input].every((text) => typeof text === "string");
  return isSound && LANGUAGES.includes(language) ? { code, language, call, input } : undefined;
}

export function isSameProgram(one: Program, other: Program): boolean {
  return (["code", "language", "call", "input"] as const).every((key) => one[key] === other[key]);
}
