// The difference between two versions of the document. Undo keeps these, and the worker and the host are sent them.
// Edits share what they leave alone, so a delta is found by identity and is as small as the edit.

export type Delta =
  | { kind: 'value'; value: unknown }
  | { kind: 'record'; changed: [key: string, delta: Delta][]; removed: string[]; order?: string[] }
  | { kind: 'list'; pieces: Piece[] };

/** A run of the old list, one old element changed, or a new element. */
type Piece = { from: number; count: number } | { from: number; delta: Delta } | { value: unknown };

type Fields = Record<string, unknown>;

/** Key order shows in saved files, but for larger records, which are cell grids and are written sorted. */
const MOST_ORDERED_KEYS = 64;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);

const idOf = (element: unknown) => (isRecord(element) ? element.id : undefined);

export function deltaBetween(before: unknown, after: unknown): Delta {
  if (Array.isArray(before) && Array.isArray(after)) return { kind: 'list', pieces: listPieces(before, after) };
  if (isRecord(before) && isRecord(after)) return recordDelta(before, after);
  return { kind: 'value', value: after };
}

function recordDelta(before: Fields, after: Fields): Delta {
  const [oldKeys, keys] = [Object.keys(before), Object.keys(after)];
  const changed = keys
    .filter((key) => !Object.is(before[key], after[key]) || !Object.hasOwn(before, key))
    .map((key): [string, Delta] => [key, deltaBetween(before[key], after[key])]);
  const removed = oldKeys.filter((key) => !Object.hasOwn(after, key));
  const reordered = keys.length <= MOST_ORDERED_KEYS && keys.some((key, index) => key !== oldKeys[index]);
  return { kind: 'record', changed, removed, ...(reordered && { order: keys }) };
}

function listPieces(before: unknown[], after: unknown[]): Piece[] {
  const pieces: Piece[] = [];
  let indexById: Map<unknown, number> | undefined;
  let next = 0;
  for (const element of after) {
    const id = idOf(element);
    let from: number | undefined = next < before.length ? next : undefined;
    if (id !== undefined && id !== idOf(before[next])) {
      indexById ??= new Map(before.map((old, index) => [idOf(old), index]));
      from = indexById.get(id);
    }
    if (from === undefined) {
      pieces.push({ value: element });
      continue;
    }
    const last = pieces.at(-1);
    if (!Object.is(before[from], element)) pieces.push({ from, delta: deltaBetween(before[from], element) });
    else if (last && 'count' in last && last.from + last.count === from) last.count++;
    else pieces.push({ from, count: 1 });
    next = from + 1;
  }
  return pieces;
}

/** Rebuilds the later version from the one that the delta was taken against, sharing all that did not change. */
export function applyDelta<T>(before: T, delta: Delta): T {
  // A delta is only ever taken between two values of one type.
  return rebuild(before, delta) as T;
}

function rebuild(before: unknown, delta: Delta): unknown {
  if (delta.kind === 'value') return delta.value;
  if (delta.kind === 'list' && Array.isArray(before)) {
    return delta.pieces.flatMap((piece) => {
      if ('value' in piece) return [piece.value];
      if ('delta' in piece) return [rebuild(before[piece.from], piece.delta)];
      return before.slice(piece.from, piece.from + piece.count);
    });
  }
  if (delta.kind === 'record' && isRecord(before)) {
    const fields = new Map(Object.entries(before));
    for (const key of delta.removed) fields.delete(key);
    for (const [key, change] of delta.changed) fields.set(key, rebuild(fields.get(key), change));
    return Object.fromEntries(delta.order?.map((key) => [key, fields.get(key)]) ?? fields);
  }
  throw new Error('A delta was applied to another version than it was taken against.');
}
