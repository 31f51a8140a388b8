import type { Point } from '../../geometry/point.ts';
import type { ObjectType } from '../object-types/object-type.ts';
import { aspectOf } from './field-rules.ts';
import type { Aspect, Conflict, MergeChange, MergeOptions, MergePlace, MergeReport, Side, Versions } from './types.ts';
import { capitalised, singular, wordsFor } from './wording.ts';

const SIDE_NAMES = { ours: 'our version', theirs: 'their version' };
const MOST_FIELDS_NAMED = 4;

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours');

/** Merges one value. The parts of the merge call each other through it. */
export type MergeValue = (versions: Versions, at: Cursor) => unknown;

/** The nearest element that has an id. Its changed fields share one line of the report. */
interface Subject {
  title: string;
  place: MergePlace;
  changed?: { line: MergeChange; fields: Set<string>; named: string };
}

const subjectKey = ({ title, place }: Subject) => `${title} ${place.scene} ${place.layer} ${place.object}`;

/** What all the cursors of one merge share. */
interface Merge {
  options: MergeOptions;
  report: MergeReport;
  /** The subjects that a conflict has announced, and that need no second line as additions. */
  keptBeside: Set<string>;
}

interface Position {
  subject: Subject;
  aspect: Aspect;
  /** The keys that lead here from the subject. */
  path: string[];
  /** The same path in words. */
  words: string[];
  /** Ends the title of whatever lies inside, such as ` in "Town"`. */
  within: string;
  /** For the names of fields. A scene that is merged alone has none. */
  objectTypes?: readonly ObjectType[];
  cellCentre?: (column: number, row: number) => Point;
}

/** Where the merge is in the document. It writes the report's lines about that place. */
export class Cursor {
  readonly position: Position;
  readonly #merge: Merge;

  private constructor(merge: Merge, position: Position) {
    this.#merge = merge;
    this.position = position;
  }

  /** At the top of a project, with an empty report. */
  static start(options: MergeOptions): Cursor {
    const subject = { title: 'the project', place: {} };
    return new Cursor(
      { options, report: { changes: [], newIds: [] }, keptBeside: new Set() },
      { subject, aspect: 'navigation', path: [], words: [], within: '' },
    );
  }

  get report(): MergeReport {
    return this.#merge.report;
  }

  get key(): string {
    return this.position.path.at(-1) ?? '';
  }

  get place(): MergePlace {
    return this.position.subject.place;
  }

  /** Such as `the key of the role of the door "Gate" in "Town"`. */
  get title(): string {
    const { words, subject } = this.position;
    return [...words.toReversed().map((part) => `the ${part}`), subject.title].join(' of ');
  }

  with(changes: Partial<Position>): Cursor {
    return new Cursor(this.#merge, { ...this.position, ...changes });
  }

  field(key: string): Cursor {
    if (/^\d+$/.test(key)) return this.entry(key, this.key === 'values' ? this.#fieldLabel(key) : key);
    const { path, words, aspect } = this.position;
    return this.with({ path: [...path, key], words: [...words, wordsFor(key)], aspect: aspectOf(key, aspect) });
  }

  #fieldLabel(id: string): string | undefined {
    const fields = this.position.objectTypes?.flatMap((type) => type.fields);
    const name = fields?.find((field) => String(field.id) === id)?.name;
    return name && `"${name}"`;
  }

  /** An entry of the list or table that the cursor is at. With no label, messages name the list as a whole. */
  entry(key: string, label?: string): Cursor {
    const { path, words } = this.position;
    const named = [...words.slice(0, -1), `${singular(words.at(-1) ?? '')} ${label}`];
    return this.with({ path: [...path, key], words: label ? named : words });
  }

  element(title: string, place: MergePlace = {}): Cursor {
    const subject = { title: title + this.position.within, place: { ...this.place, ...place } };
    return this.with({ subject, path: [], words: [] });
  }

  sideName(side: Side): string {
    return (this.#merge.options.sideNames ?? SIDE_NAMES)[side];
  }

  note(kind: MergeChange['kind'], message: string, place = this.place): void {
    this.report.changes.push({ kind, message: capitalised(message), place });
  }

  /** Reports what was taken from theirs. */
  took(kind: 'added' | 'changed' | 'removed'): void {
    const { subject, words } = this.position;
    if (!words.length) {
      if (!this.#merge.keptBeside.has(subjectKey(subject))) this.note(kind, `${kind} ${subject.title}.`);
      return;
    }
    if (!subject.changed) {
      subject.changed = { line: { kind: 'changed', message: '', place: subject.place }, fields: new Set(), named: '' };
      this.report.changes.push(subject.changed.line);
    }
    const { line, fields } = subject.changed;
    const more = fields.add(words[0]).size - MOST_FIELDS_NAMED;
    if (more <= 0) subject.changed.named = [...fields].join(', ');
    line.message = `Changed ${subject.title}: ${subject.changed.named}${more > 0 ? ` and ${more} more` : ''}.`;
  }

  /** Asks which side wins, and reports the conflict. */
  settle({ what = this.title, place = this.place, values }: Partial<Omit<Conflict, 'aspect'>>): Side {
    const winner = this.#merge.options.prefer?.({ aspect: this.position.aspect, place, what, values }) ?? 'ours';
    const chosen = values ? `: ${values[winner]} and not ${values[otherSide(winner)]}` : '';
    const message = `Both sides changed ${what}. Kept ${this.sideName(winner)}${chosen}.`;
    this.report.changes.push({ kind: 'conflict', message, place, winner });
    return winner;
  }

  keptThoughDeleted(keeper: Side, how: 'changed' | 'used' = 'changed'): void {
    const deleter = this.sideName(otherSide(keeper));
    this.note(
      'conflict',
      `${this.title} was deleted in ${deleter} but ${how} in ${this.sideName(keeper)}, so it was kept.`,
    );
  }

  /** At an element of theirs, under its new id. */
  keptBeside(): void {
    this.#merge.keptBeside.add(subjectKey(this.position.subject));
    const source = this.sideName('theirs');
    this.note('conflict', `${this.title} came from ${source}, and was kept beside a different one with the same id.`);
  }
}
