import { unknownName } from '../errors.ts';
import { readPack } from '../formats/pack/read.ts';
import { findJourney } from './journey.ts';
import { LiveScene } from './live-scene.ts';
import type { Pack } from './types.ts';

/** Throws a PackError if the bytes are damaged or of a newer version. Each scene is decoded when first asked for. */
export function loadPack(bytes: Uint8Array | ArrayBuffer): Pack {
  const { project, sceneNames, readScene, image } = readPack(bytes);
  const opened = new Map<string, LiveScene>();
  const scene = (name = sceneNames[0]): LiveScene => {
    const known = opened.get(name);
    if (known) return known;
    if (!sceneNames.includes(name)) throw unknownName('scene', name, sceneNames);
    const stored = readScene(sceneNames.indexOf(name));
    const live = new LiveScene(project, stored.scene, stored.baked, { sceneNames, scene });
    opened.set(name, live);
    return live;
  };
  const { name, agentTypes, areaTypes, surfaces, tilesets, properties } = project;
  return {
    name,
    sceneNames,
    agentTypes,
    areaTypes,
    surfaces,
    tilesets,
    properties,
    scene,
    image,
    findJourney: (agent, from, to, options = {}) => findJourney({ sceneNames, scene }, agent, from, to, options),
  };
}
