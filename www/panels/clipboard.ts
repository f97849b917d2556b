/** Puts text on the clipboard. False where the browser forbids it, as in a sandboxed frame. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
