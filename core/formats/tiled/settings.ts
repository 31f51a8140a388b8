// Map properties that carry what Tiled has no place for. An export writes each only when it has something to say.

import { sameItems } from '../../same-items.ts';
import { newProject } from '../../scene/defaults.ts';
import { withImages } from '../../scene/images.ts';
import { mapPictures } from '../../scene/object-types/pictures.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { namesakesOf, objectNamesIn, spellTargets } from '../../scene/references/names.ts';
import { findReferred, type ObjectAddress } from '../../scene/references/reference.ts';
import { mapSettings } from '../../scene/references/walk.ts';
import type { ImageRef } from '../../scene/tilesets.ts';
import { fromStored, toStored } from '../native/convert.ts';
import { checkSettings } from '../native/integrity.ts';
import { FORMAT_VERSION, finishMigration, migrate } from '../native/migrations.ts';
import { projectFile } from '../native/schema/project.ts';
import { wrongValue } from '../syntax/fields.ts';
import { parseJson, within } from '../text.ts';

/** The scene's name, where it is not the file's. */
export const SCENE_PROPERTY = 'polkuScene';
/** "left, top, right, bottom", where the map's size or content would give other bounds. */
export const BOUNDS_PROPERTY = 'polkuBounds';
/** The names of the scenes that it is joined to, as a JSON list. */
export const JOINS_PROPERTY = 'polkuJoins';
/** A project file with no scenes or tilesets: the area types, surfaces, agent types and the like. */
export const SETTINGS_PROPERTY = 'polkuSettings';

/** The Tiled project that has the map's classes and enums, where that is not the nearest one. */
export const TYPES_PROPERTY = 'polkuTypes';

/** The paths are left out above all: a map must not decide where a save writes. */
function settingsOf(project: Omit<Project, 'scenes'>): Project {
  const { exportOnSave: _export, source: _source, foreign: _foreign, replacements: _replaced, ...settings } = project;
  return {
    // A tile means nothing without the project's tilesets.
    ...mapPictures(settings, () => 0),
    dismissed: undefined,
    prefabs: undefined,
    stamps: undefined,
    name: '',
    tilesets: [],
    scenes: [],
  };
}

function print(project: Project): string {
  return JSON.stringify(toStored(projectFile, { ...settingsOf(project), polku: FORMAT_VERSION, scenes: [] }));
}

/** Null when the settings are those of a new project. Objects go by name, since each map can be imported alone. */
export function settingsText(project: Project, pathOf: (image: ImageRef) => string): string | null {
  const settings = settingsOf(mapSettings(project, spellTargets(objectNamesIn(project))));
  const text = print(withImages(settings, (image) => ({ ...image, path: pathOf(image) })));
  return text === print(newProject('')) ? null : text;
}

/** The names by which behaviours cannot find their objects again, after a trip through Tiled. */
export function unclearTargets(project: Project): string[] {
  const names = new Set<string>();
  const objectName = objectNamesIn(project);
  mapSettings(project, {
    target(target) {
      if (!('objects' in target)) return null;
      const name = target.objects.map(objectName).find((each) => each !== undefined);
      const namesakes = name === undefined ? [] : namesakesOf(project, target.kind, name);
      const meant = target.kind === 'npc' ? namesakes.flat() : namesakes.map(([first]) => first);
      const keysOf = (addresses: ObjectAddress[]) => addresses.map(({ scene, object }) => `${scene} ${object}`).sort();
      const live = target.objects.filter((address) => objectName(address) !== undefined);
      if (!sameItems(keysOf(live), keysOf(meant))) names.add(name ?? '');
      return null;
    },
  });
  return [...names];
}

/** Leaves out the scenes that are not in the export. */
export function joinsText({ scenes }: Project, { joins = [] }: Scene): string | null {
  const names = joins.flatMap((join) => findReferred(scenes, join)?.name ?? []);
  return names.length ? JSON.stringify(names) : null;
}

export function joinsFrom(text: string): string[] {
  const names = within(JOINS_PROPERTY, () => parseJson(text));
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return names;
  throw wrongValue(JOINS_PROPERTY, 'a list of names, such as ["cellar"]', text);
}

/** `collect` brings in the image of a sprite sheet, whose path counts from the map. */
export function withSettings({ name }: Project, text: string, collect: (image: ImageRef) => ImageRef): Project {
  const { file, version } = migrate(parseJson(text));
  const { polku: _, ...stored } = fromStored(projectFile, file);
  const settings = settingsOf(stored);
  checkSettings(settings);
  return finishMigration({ ...withImages(settings, (image) => ({ ...image, ...collect(image) })), name }, version);
}
