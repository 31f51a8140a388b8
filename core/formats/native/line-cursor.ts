const [SPACE, ZERO, NINE] = [32, 48, 57];
/** Stands for the character past the last. */
const END = -1;

/** Reads a line where it stands. A scene has millions of words, and cutting each out takes several times as long. */
export class LineCursor {
  /** The character at `position`. */
  private code = END;

  constructor(
    private readonly line: string,
    public position = 0,
  ) {
    this.moveTo(position);
  }

  /** Moves past any spaces. False at the end of the line. */
  findWord(): boolean {
    while (this.code === SPACE) this.moveTo(this.position + 1);
    return this.code !== END;
  }

  isAtWordEnd(): boolean {
    return this.code === SPACE || this.code === END;
  }

  /** Moves past the next character, if it has this code. */
  skip(code: number): boolean {
    if (this.code !== code) return false;
    this.moveTo(this.position + 1);
    return true;
  }

  /** NaN if no digit comes next. */
  wholeNumber(): number {
    if (this.code < ZERO || this.code > NINE) return Number.NaN;
    let number = 0;
    for (; this.code >= ZERO && this.code <= NINE; this.moveTo(this.position + 1)) {
      number = 10 * number + this.code - ZERO;
    }
    return number;
  }

  /** For a message. */
  wordAt(start: number): string {
    return this.line.slice(start).split(' ', 1)[0];
  }

  private moveTo(position: number): void {
    this.position = position;
    this.code = position < this.line.length ? this.line.charCodeAt(position) : END;
  }
}
