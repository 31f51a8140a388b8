import { InputError } from '../../errors.ts';
import { autoTileWarnings } from '../../scene/auto-tiles/losses.ts';
import { retileStale } from '../../scene/auto-tiles/retile.ts';
import { imagePaths } from '../../scene/images.ts';
import { typeBasesOf } from '../../scene/object-types/type-bases.ts';
import { followPrefabs } from '../../scene/prefabs/follow.ts';
import type { Project, ProjectBundle } from '../../scene/project.ts';
import type { Json } from '../../scene/properties.ts';
import { followReplacements } from '../../scene/references/replacements.ts';
import { mapScene, mapSettings } from '../../scene/references/walk.ts';
import { readText } from '../encodings.ts';
import type { FileSource } from '../files.ts';
import { isImageFile } from '../image-size.ts';
import { findReferenced, joinPath } from '../paths.ts';
import { parseJson, placeInText, within } from '../text.ts';
import { CellBudget } from './cell-rows.ts';
import { fromStored } from './convert.ts';
import { checkScene, checkSceneList, checkSettings, enforceSceneCounts, lostTilesetWarnings } from './integrity.ts';
import { PROJECT_FILE, SOURCES_FOLDER } from './layout.ts';
import { withCommittedSave } from './manifest.ts';
import { finishMigration, migrate } from './migrations.ts';
import { ParsedFiles } from './parsed-files.ts';
import { caughtUp } from './scene-file.ts';
import { projectFile } from './schema/project.ts';
import { sceneFileSchema } from './schema/scene.ts';
import { readRecord } from './source-record.ts';
import { WrittenScenes } from './written-scenes.ts';

export interface NativeProject extends ProjectBundle {
  /** The project's own files as they were read, by their paths within its folder. */
  files: ReadonlyMap<string, Uint8Array>;
  /** Knows the scenes' files, so that a save need not print the scenes that have not changed. */
  written: WrittenScenes;
}

function parseFile(text: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    const marker = text.search(/^(<{7}|={7}|>{7})/m);
    if (marker < 0) throw error;
    throw new InputError(`${placeInText(text, marker)}: A merge conflict is still marked here. Resolve it first.`);
  }
}

function readImages(files: FileSource, mainPath: string, project: Project, warnings: string[]) {
  const images = new Map<string, Uint8Array>();
  for (const path of imagePaths(project)) {
    try {
      const found = findReferenced(files, mainPath, path);
      if (found && isImageFile(found.path, found.bytes)) images.set(path, found.bytes);
      else warnings.push(`The image "${path}" ${found ? 'is damaged or is not a picture' : 'is missing'}.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.push(`The image "${path}" cannot be read. ${error.message}`);
    }
  }
  return images;
}

/** Reads a project folder, with any save that was committed there but cut short. Nothing is written. */
export function readProject(source: FileSource, folder: string, parsed = new ParsedFiles()): NativeProject {
  const disk = withCommittedSave(source, folder);
  const mainPath = joinPath(folder, PROJECT_FILE);
  const files = new Map<string, Uint8Array>();
  const warnings: string[] = [];
  /** The files that gave a warning, which the next save mends. */
  const faulty = new Set<string>();
  const readFile = <T>(path: string, interpret: (json: Json) => T): T => {
    const bytes = findReferenced(disk, mainPath, path)?.bytes;
    return within(joinPath(folder, path), () => {
      if (!bytes) throw new InputError('There is no such file.');
      if (files.has(path)) throw new InputError(`${PROJECT_FILE} lists this scene twice.`);
      files.set(path, bytes);
      const { value, warnings: found } = parsed.get(path, bytes, () => {
        const warnings: string[] = [];
        return {
          value: interpret(readText({ path, bytes }, (warning) => warnings.push(warning), parseFile)),
          warnings,
        };
      });
      warnings.push(...found);
      if (found.length) faulty.add(path);
      return value;
    });
  };

  const { settings, scenePaths, version } = readFile(PROJECT_FILE, (json) => {
    const { file, version } = migrate(json);
    const { polku: _, ...stored } = fromStored(projectFile, file);
    const unchecked = { ...stored, scenes: [] };
    const settings = mapSettings(unchecked, followReplacements(unchecked));
    checkSettings(settings);
    return { settings, scenePaths: stored.scenes, version };
  });
  const warn = (warning: string) => warnings.push(warning);
  const budget = new CellBudget();
  const schema = sceneFileSchema(budget);
  const typeBases = typeBasesOf(settings);
  const written = new WrittenScenes();
  const scenes = scenePaths.map((path) => {
    const stored = readFile(path, (json) => {
      enforceSceneCounts(json);
      budget.reset();
      return fromStored(schema, json);
    });
    const bytes = files.get(path);
    if (bytes && !faulty.has(path)) written.note(stored, bytes);
    const current = caughtUp(settings, stored, typeBases, warn);
    // A scene from another branch may use a type that this one has deleted.
    const scene = settings.replacements?.length ? mapScene(current, followReplacements(settings)) : current;
    within(joinPath(folder, path), () => checkScene(settings, scene));
    return scene;
  });
  within(mainPath, () => checkSceneList(scenes));

  const whole = followPrefabs(retileStale(finishMigration({ ...settings, scenes }, version)), warn);
  const record = whole.source && readRecord(disk.list(joinPath(folder, SOURCES_FOLDER)), readFile, warn);
  const project = whole.source && record ? { ...whole, source: { ...whole.source, record } } : whole;
  for (const scene of scenes)
    warnings.push(...lostTilesetWarnings(project, scene), ...autoTileWarnings(project, scene));
  return { project, images: readImages(disk, mainPath, project, warnings), warnings, files, written };
}
