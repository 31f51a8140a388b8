// Map properties that carry what Tiled has no place for. An export writes each only when it has something to say.
import { newProject } from '../../scene/defaults.ts';
import type { Project } from '../../scene/project.ts';
import { fromStored, toStored } from '../native/convert.ts';
import { checkCatalogue } from '../native/integrity.ts';
import { FORMAT_VERSION, migrationsFor } from '../native/migrations.ts';
import { projectFile } from '../native/schema/project.ts';
import { parseJson } from '../text.ts';

/** The scene's name, where it is not the file's. */
export const SCENE_PROPERTY = 'polkuScene';
/** "left, top, right, bottom", where the map's size or content would give other bounds. */
export const BOUNDS_PROPERTY = 'polkuBounds';
/** A project file with no scenes or tilesets: the area types, surfaces, agent types and the like. */
export const SETTINGS_PROPERTY = 'polkuSettings';

/** The paths are left out above all: a map must not decide where a save writes. */
function settingsOf(project: Omit<Project, 'scenes'>): Omit<Project, 'scenes'> {
  const { exportOnSave: _export, source: _source, foreign: _foreign, ...settings } = project;
  return { ...settings, name: '', tilesets: [] };
}

function print(project: Project): string {
  return JSON.stringify(toStored(projectFile, { ...settingsOf(project), polku: FORMAT_VERSION, scenes: [] }));
}

/** Null when the settings are those of a new project. */
export function settingsText(project: Project): string | null {
  const text = print(project);
  return text === print(newProject('')) ? null : text;
}

export function withSettings({ name }: Project, text: string): Project {
  const json = parseJson(text);
  const current = migrationsFor(json).reduce((file, step) => step.project(file), json);
  const { polku: _, ...stored } = fromStored(projectFile, current);
  const settings = settingsOf(stored);
  checkCatalogue(settings);
  return { ...settings, name, scenes: [] };
}
