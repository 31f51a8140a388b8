/** A closing menu or dialog gives the focus back in a timer of its own. Work that takes the focus must wait for that. */
export function afterMenuCloses(takeFocus: () => void): void {
  setTimeout(() => setTimeout(takeFocus, 30));
}
