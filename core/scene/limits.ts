import { InputError } from '../errors.ts';

/** Past any of these, input is refused before the memory is spent. */
export const LIMITS = {
  sceneTiles: { most: 4096, unit: 'tiles along a side of a scene' },
  layers: { most: 256, unit: 'layers in a scene' },
  objects: { most: 200_000, unit: 'objects in a scene' },
  vertices: { most: 1_000_000, unit: 'collider vertices in a scene' },
  instances: { most: 20_000, unit: 'prefab instances in a scene' },
  pieceTiles: { most: 256, unit: 'tiles along a side of a prefab or a stamp' },
  fields: { most: 256, unit: 'fields in an object type' },
  fileBytes: { most: 256 * 2 ** 20, unit: 'bytes (256 MiB) in a file, once decompressed' },
  // Room for the most vertices, and the most objects with a dozen properties each.
  elements: { most: 4_000_000, unit: 'elements in a Tiled file' },
  nesting: { most: 64, unit: 'levels of nesting' },
  values: { most: 1024, unit: 'values in a value set' },
  rulePattern: { most: 9, unit: "cells along a side of a tile rule's pattern" },
  ruleStamp: { most: 32, unit: "tiles along a side of a tile rule's stamp" },
  ruleOffset: { most: 512, unit: "map units in a tile rule's offset" },
  noiseOctaves: { most: 8, unit: "octaves in a tile rule's noise" },
  frames: { most: 1000, unit: 'frames in an animation' },
  frameMilliseconds: { most: 3_600_000, unit: 'milliseconds in a frame' },
  clips: { most: 256, unit: 'clips in a sprite sheet' },
  // These keep the bake's integers, in 1/256 units, within 32 bits and their products exact.
  tileSize: { most: 2048, unit: 'map units along a side of a tile' },
  coordinate: { most: 8_000_000, unit: 'map units from the origin' },
  radius: { most: 8192, unit: 'map units in the radius of a body' },
} as const;

export function enforceLimit(limit: keyof typeof LIMITS, count: number): void {
  const { most, unit } = LIMITS[limit];
  if (count <= most) return;
  throw new InputError(
    `${count.toLocaleString('en-US')} is past the limit of ${most.toLocaleString('en-US')} ${unit}.`,
  );
}
