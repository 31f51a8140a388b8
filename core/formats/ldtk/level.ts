import { newImageLayer, newObject, newObjectLayer, newScene } from '../../scene/defaults.ts';
import type { Layer } from '../../scene/layers.ts';
import { enforceLimit } from '../../scene/limits.ts';
import type { Scene } from '../../scene/project.ts';
import { Fields, numberFrom } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';
import { LevelJob, type ProjectJob } from './job.ts';
import { readLayers } from './layers.ts';
import { readFields } from './properties.ts';
import { keepForeign, numbersOf, pointOf } from './records.ts';
import { withRuleLayers } from './rule-layers.ts';

const BACKGROUND_LAYER = 'Background image';

/** The grid that most of the level's cell layers have. The others keep their own. */
function commonGridSize(layers: readonly JsonRecord[], fallback: number): number {
  const counts = new Map<number, number>();
  for (const { __type: type, __gridSize: written } of layers) {
    const size = numberFrom(written ?? null);
    if (type !== 'Entities' && size && size >= 1) counts.set(size, (counts.get(size) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? fallback;
}

/** An image layer cannot crop or scale, so a background that does not repeat is a prop. */
function backgroundLayers(level: Fields, job: LevelJob): Layer[] {
  const reference = level.text('bgRelPath');
  if (!reference) return [];
  const { library } = job.project;
  const image = library.image(reference);
  const placing = new Fields(level.child('__bgPos'));
  const corner = pointOf(placing, 'topLeftPx', { x: 0, y: 0 });
  const [x, y, width, height] = numbersOf(placing, 'cropRect', 4, [0, 0, image.width, image.height]);
  const repeats = level.text('bgPos') === 'Repeat';
  if (repeats || width <= 0 || height <= 0) {
    const layer = newImageLayer(job.nextLayerId(), BACKGROUND_LAYER);
    return [{ ...layer, image, offset: corner, repeatX: repeats, repeatY: repeats }];
  }
  const scale = pointOf(placing, 'scale', { x: 1, y: 1 });
  const size = { width: Math.abs(width * scale.x), height: Math.abs(height * scale.y) };
  enforceLimit('coordinate', Math.max(size.width, size.height));
  const tile = library.picture(image, { x, y, width, height }, 'stretch');
  const shape = { kind: 'prop', tile, ...size, anchor: { x: 0, y: 0 } } as const;
  const prop = newObject(job.nextObjectId(), { ...corner, rotation: 0, shape }, { kind: 'none' });
  return [{ ...newObjectLayer(job.nextLayerId(), BACKGROUND_LAYER), locked: true, objects: [prop] }];
}

export interface LevelPlace {
  id: number;
  name: string;
  /** The world's name, or '' in a project without worlds. */
  world: string;
  defaultGridSize: number;
}

/** A scene starts at 0, 0 as its level does. */
export function readLevel(record: JsonRecord, place: LevelPlace, project: ProjectJob): Scene {
  const level = new Fields(record);
  const layerRecords = level.children('layerInstances');
  enforceLimit('layers', layerRecords.length);
  const gridSize = commonGridSize(layerRecords, place.defaultGridSize);
  enforceLimit('tileSize', gridSize);
  enforceLimit('sceneTiles', Math.ceil(Math.max(level.integer('pxWid', 1), level.integer('pxHei', 1)) / gridSize));
  const bounds = { left: 0, top: 0, right: level.pixels('pxWid', 1), bottom: level.pixels('pxHei', 1) };

  const job = new LevelJob(project, place.name, gridSize);
  const layers = [
    ...backgroundLayers(new Fields(record), job),
    ...withRuleLayers(readLayers(layerRecords, job), record, job),
  ];
  const background = level.color('__bgColor');
  const { properties, unused } = readFields(level, job.entityIds);
  level.skip('__header__');
  return {
    ...newScene(place.id, place.name, 0, 0, gridSize),
    bounds,
    ...(background ? { background } : {}),
    layers,
    properties,
    ...keepForeign({ ...(place.world ? { world: place.world } : {}), ...level.rest(), ...unused }),
  };
}
