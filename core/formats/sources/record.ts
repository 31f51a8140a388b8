// Makes the record of what was taken from the sources.
import { imagePaths } from '../../scene/images.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { withFields } from '../../scene/sharing.ts';
import type { SourceBase, SourceImage, SourceRecord } from '../../scene/source-link.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import { compressScene, compressSettings, compressTileset, settingsOf } from './bases.ts';
import type { ContentIds } from './content-ids.ts';
import { digestOf, digestOfData } from './digests.ts';
import type { Reading } from './reading.ts';

export const NO_RECORD: SourceRecord = { rules: '', files: {}, images: [], scenes: [], tilesets: [] };

const baseOf = ({ id, name, source = { path: '' } }: Scene | Tileset, content: string) => ({
  ...{ id, name, content },
  ...source,
});

/** The content is free of the tileset's id and place, so that equal tilesets have equal text. */
export function tilesetBase(tileset: Tileset): SourceBase {
  return baseOf(tileset, compressTileset(withFields(tileset, { id: 1, source: undefined })));
}

export function sceneBase(scene: Scene, ids?: ContentIds): SourceBase {
  const reversed = (map: Iterable<[number, number]> = []) =>
    Object.fromEntries([...map].flatMap(([from, to]) => (from === to ? [] : [[to, from]])));
  const [layerIds, objectIds] = [reversed(ids?.layers), reversed(ids?.objects)];
  return baseOf(scene, compressScene({ scene: withFields(scene, { source: undefined }), layerIds, objectIds }));
}

/** Under the names that the import gave them. */
export function imagesOf({ project, images, imageFiles, digests }: Reading): SourceImage[] {
  return [...imagePaths(project)].map((name) => {
    const path = imageFiles.get(name);
    return path ? { name, path, digest: digests.get(path) ?? '' } : { name, digest: digestOf(images.get(name)) };
  });
}

/** A first import, as a project that can follow its sources from now on. */
export function followingProject(reading: Reading, paths: string[]): Project {
  const { project, rules, digests } = reading;
  const record = {
    rules: digestOfData(rules),
    files: Object.fromEntries(digests),
    images: imagesOf(reading),
    settings: compressSettings(settingsOf(project)),
    scenes: project.scenes.map((scene) => sceneBase(scene)),
    tilesets: project.tilesets.map(tilesetBase),
  };
  return { ...project, source: { paths, rules: [...rules], record } };
}
