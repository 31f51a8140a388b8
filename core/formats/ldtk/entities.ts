import { newObject } from '../../scene/defaults.ts';
import { enforceLimit } from '../../scene/limits.ts';
import type { Figure, SceneObject } from '../../scene/objects.ts';
import type { Tile } from '../../scene/tile.ts';
import { propertyTexts } from '../importing/rules/subjects.ts';
import { Fields } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';
import type { LevelJob } from './job.ts';
import { readFields } from './properties.ts';
import { keepForeign, numbersOf, pointOf } from './records.ts';
import type { TilesetLibrary } from './tilesets.ts';

export const fitOf = (definition: Fields) =>
  definition.text('tileRenderMode') === 'FitInside' ? 'contain' : 'stretch';

/** Null for an entity with no picture, or one that cannot be drawn. */
export function pictureOf(record: JsonRecord, fit: 'contain' | 'stretch', library: TilesetLibrary): Tile | null {
  const tile = new Fields(record);
  const image = tile.has('tilesetUid') ? library.drawableImage(tile.number('tilesetUid')) : null;
  if (!image) return null;
  // Before LDtk 1.0 the rectangle was a list.
  const [x, y, width, height] = tile.has('srcRect')
    ? numbersOf(tile, 'srcRect', 4)
    : ['x', 'y', 'w', 'h'].map((name) => tile.distance(name));
  if (width <= 0 || height <= 0) return null;
  return library.picture(image, { x, y, width, height }, fit);
}

function figureOf(entity: Fields, { project }: LevelJob): Figure {
  const definition = project.entityDefinition(entity.number('defUid', -1));
  // In early versions of LDtk every entity had the size of its definition.
  const [width, height] = ['width', 'height'].map((name) => (entity.has(name) ? entity : definition).pixels(name, 0));
  const [place, anchor] = [pointOf(entity, 'px'), pointOf(entity, '__pivot', { x: 0, y: 0 })];
  const tile = pictureOf(entity.child('__tile'), fitOf(definition), project.library);
  if (tile) return { ...place, rotation: 0, shape: { kind: 'prop', tile, width, height, anchor } };
  const kind = definition.text('renderMode') === 'Ellipse' ? 'ellipse' : 'rectangle';
  const corner = { x: place.x - anchor.x * width, y: place.y - anchor.y * height };
  enforceLimit('coordinate', Math.max(Math.abs(corner.x), Math.abs(corner.y)));
  return { ...corner, rotation: 0, shape: { kind, width, height } };
}

export function readEntity(record: JsonRecord, layer: string, job: LevelJob): SceneObject {
  const entity = new Fields(record);
  const className = entity.text('__identifier');
  const figure = figureOf(new Fields(record), job);
  entity.skip('px', 'width', 'height');
  const { properties, unused } = readFields(entity, job.entityIds);
  const { rules, warn } = job.project.context;
  const match = rules.decide({ kind: 'object', layer, className, properties: propertyTexts(properties) });
  const tell = (warning: string) => warn(`${job.levelName}: ${className} at ${figure.x}, ${figure.y}: ${warning}`);
  const role = match ? rules.roleOf(match, figure.shape.kind, tell) : { kind: 'none' as const };
  const name = properties.find((each) => each.name.toLowerCase() === 'name')?.value;
  return {
    ...newObject(job.objectIdOf(record), figure, role, (typeof name === 'string' && name) || className),
    className,
    properties,
    ...keepForeign({ ...entity.rest(), ...unused }),
  };
}
