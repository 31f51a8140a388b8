import * as z from 'zod';
import { InputError } from '../../../errors.ts';
import { LIMITS } from '../../../scene/limits.ts';
import { type InstanceLayer, PAINTED_AREAS, type PrefabInstance } from '../../../scene/pieces/instance.ts';
import type { CellBudget } from '../cell-rows.ts';
import { byNumber, fields, flag, id, list, unchecked, usually } from './fields.ts';
import { position } from './objects.ts';
import { reporting } from './tiles.ts';

const MOST_CELLS = LIMITS.sceneTiles.most ** 2;

function runsOf(values: Uint32Array): string {
  const words: string[] = [];
  for (let start = 0, end = 1; start < values.length; end++) {
    if (values[end] === values[start]) continue;
    words.push(end - start > 1 ? `${values[start]}*${end - start}` : `${values[start]}`);
    start = end;
  }
  return words.join(' ');
}

function valuesOf(text: string, budget: CellBudget): Uint32Array {
  const runs = text.split(' ').map((word) => {
    const [, value, count = '1'] = /^(\d+)(?:\*(\d+))?$/.exec(word) ?? [];
    if (!(Number(value) < 2 ** 32)) throw new InputError('expected runs of cells, such as "2097153*12 0*3"');
    return [Number(value), Number(count)];
  });
  const length = runs.reduce((sum, [, count]) => sum + count, 0);
  if (length > MOST_CELLS) throw new InputError('these are more cells than a scene has');
  budget.spendCells(length);
  const values = new Uint32Array(length);
  runs.reduce((start, [value, count]) => values.fill(value, start, start + count) && start + count, 0);
  return values;
}

export function prefabInstance(budget: CellBudget) {
  const layerId = z.int().min(PAINTED_AREAS).describe(`A layer's id, or ${PAINTED_AREAS} for the painted areas.`);
  const under = z.codec(z.string().describe('VALUE VALUE*COUNT ..., row by row.'), unchecked<Uint32Array>(), {
    decode: reporting((text: string) => valuesOf(text, budget)),
    encode: runsOf,
  });
  const origin = fields<NonNullable<InstanceLayer['origin']>>({ column: z.int32(), row: z.int32() });
  return fields<PrefabInstance>({
    id,
    base: id,
    ...position,
    flipX: flag(false),
    flipY: flag(false),
    turns: usually(z.int().min(0).max(3), 0),
    layers: list(
      fields<InstanceLayer>({ id: layerId, on: layerId, origin: origin.optional(), under: under.optional() }),
    ),
    objects: byNumber(id),
  });
}
