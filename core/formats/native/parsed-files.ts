export interface Parsed<T> {
  value: T;
  warnings: string[];
}

function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Remembers what each file of one project held, so that reading the project again parses only the changed files. */
export class ParsedFiles {
  private readonly byPath = new Map<string, { bytes: Uint8Array; parsed: Parsed<unknown> }>();

  /** A path must always come with the same `parse`. */
  get<T>(path: string, bytes: Uint8Array, parse: () => Parsed<T>): Parsed<T> {
    const known = this.byPath.get(path);
    if (known && isSameBytes(known.bytes, bytes)) return known.parsed as Parsed<T>;
    const parsed = parse();
    this.byPath.set(path, { bytes, parsed });
    return parsed;
  }
}
