import type { ObjectType } from '../../core/scene/object-types/object-type.ts';
import { LANTERN, lantern } from './art/moving-things.ts';
import { FIRE } from './art/palette.ts';
import { TILE } from './art/picture.ts';
import { objectType, ofType } from './object-types.ts';
import { type NamedObject, rectangle } from './scene-parts.ts';
import type { SpriteSheets } from './sprite-sheet.ts';

const LANTERN_TYPE = 1;
const SIDE = TILE / 2;

export function lanternType(sheets: SpriteSheets): ObjectType {
  const spriteSheet = sheets.add('lantern', LANTERN, { idle: { down: [0, 1].map(lantern), milliseconds: 400 } });
  return objectType(LANTERN_TYPE, 'Lantern', FIRE[2], {
    description: 'A light for the game to draw after dark.',
    ...{ width: SIDE, height: SIDE, tags: ['light'], spriteSheet },
    fields: [
      { id: 1, name: 'colour', type: 'color', default: FIRE[2] },
      { id: 2, name: 'brightness', type: 'number', min: 0, max: 1, default: 0.8 },
    ],
  });
}

export const lanternAt = (column: number, row: number): NamedObject =>
  ofType(LANTERN_TYPE, ['', rectangle(column, row, SIDE / TILE, SIDE / TILE), { kind: 'none' }]);
