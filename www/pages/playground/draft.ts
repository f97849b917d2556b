// The draft is the editor's text as it is. Storage throws where it is forbidden or full.

const KEY = "unchoose.playground.draft";

export function loadDraft(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** False if the draft could not be kept. */
export function saveDraft(code: string): boolean {
  try {
    localStorage.setItem(KEY, code);
    return true;
  } catch {
    return false;
  }
}
