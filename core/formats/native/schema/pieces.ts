import * as z from 'zod';
import type { Piece } from '../../../scene/pieces/piece.ts';
import type { SavedStamp, Variation } from '../../../scene/project.ts';
import { CellBudget } from '../cell-rows.ts';
import { fields, id, unchecked, usually } from './fields.ts';
import { sceneSchema } from './scene.ts';

const budget = new CellBudget();

/** Built on first use, so that a project with no pieces does not pay for it. */
const piece: z.ZodType<Piece> = z.lazy(() => sceneSchema(budget));

function afresh<T>(list: T): T {
  budget.reset();
  return list;
}

/** The pieces of one list share a budget of cells, which starts afresh for each reading and each writing. */
function budgeted<T>(element: z.ZodType<T>, description: string): z.ZodType<T[]> {
  const resets = { decode: afresh, encode: afresh };
  return z.codec(
    z.codec(z.array(z.unknown()).describe(description), z.array(element), resets),
    unchecked<T[]>(),
    resets,
  );
}

export const prefabs = budgeted(piece, "Each has the form of a scene's file.");

const variation = fields<Variation>({ weight: usually(z.number().min(0), 1), piece });

export const stamps = budgeted(
  fields<SavedStamp>({ id, name: z.string(), variations: z.array(variation).min(1) }),
  "Each has an id, a name and variations. A variation has a weight and a piece, in the form of a scene's file.",
);
