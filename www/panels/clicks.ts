/** In practice, the second half of a double click would answer the next question, or be a second mistake. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail === 2;
}
