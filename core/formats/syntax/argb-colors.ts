// Tiled puts alpha first, and Polku last.

/** Undefined for text that is not a colour. */
export function colorFromArgb(color: string): string | undefined {
  const match = /^#([\da-f]{2})?([\da-f]{6})$/.exec(color.trim().toLowerCase());
  return match ? `#${match[2]}${match[1] ?? ''}` : undefined;
}

export function colorToArgb(color: string): string {
  return color.replace(/^#([\da-f]{6})([\da-f]{2})$/i, '#$2$1');
}
