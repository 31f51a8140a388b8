const SPACE = 32;
/** A power of two. Words that share a slot push each other out, so memory stays bounded whatever the file holds. */
const SLOTS = 2 ** 14;

/**
 * Reads lines word by word. A scene has millions of words and few distinct ones, so each is recognised where it
 * stands, and cut out and interpreted only when new. That is several times quicker than `split` and a Map.
 */
export class WordReader<Meaning> {
  private readonly known = new Array<{ word: string; meaning: Meaning } | undefined>(SLOTS);
  private line = '';
  private position = 0;

  constructor(private readonly interpret: (word: string) => Meaning) {}

  begin(line: string, position: number): void {
    this.line = line;
    this.position = position;
  }

  /** Null at the end of the line. */
  next(): Meaning | null {
    const { line } = this;
    let start = this.position;
    while (start < line.length && line.charCodeAt(start) === SPACE) start++;
    let hash = 0;
    let end = start;
    for (; end < line.length; end++) {
      const code = line.charCodeAt(end);
      if (code === SPACE) break;
      hash = (hash * 61 + code) & (SLOTS - 1);
    }
    this.position = end;
    if (end === start) return null;
    const entry = this.known[hash];
    if (entry?.word.length === end - start && standsAt(line, start, entry.word)) return entry.meaning;
    const word = line.slice(start, end);
    const meaning = this.interpret(word);
    this.known[hash] = { word, meaning };
    return meaning;
  }
}

/** Quicker than `startsWith` on such short words. */
function standsAt(line: string, start: number, word: string): boolean {
  for (let i = 0; i < word.length; i++) if (line.charCodeAt(start + i) !== word.charCodeAt(i)) return false;
  return true;
}
