// The merge of a project's main file, without the scenes that it lists.
import { type MergeOptions, type MergeReport, mergeProjects } from '../../../scene/merge/merge.ts';
import type { Project } from '../../../scene/project.ts';
import type { Json } from '../../../scene/properties.ts';
import { followReplacements } from '../../../scene/references/replacements.ts';
import { mapSettings } from '../../../scene/references/walk.ts';
import { isRecord, type JsonRecord, recordOf } from '../../syntax/record.ts';
import { parseJson } from '../../text.ts';
import { fromStored, toStored } from '../convert.ts';
import { checkSettings } from '../integrity.ts';
import { FORMAT_VERSION, finishMigration, migrate } from '../migrations.ts';
import { projectFile } from '../schema/project.ts';
import { withMatchingIds, withoutIds } from './version-1-ids.ts';

/** The merge takes any plain data, so the fields that a document lacks ride along in it. */
type Settings = Project & { sceneFiles: string[]; version1Source?: Json };

function settingsOf(json: JsonRecord, staysVersion1: boolean): Settings {
  const { file, version } = migrate(json);
  const { polku: _, scenes: sceneFiles, ...stored } = fromStored(projectFile, file);
  const unchecked = { ...stored, scenes: [] };
  const settings = mapSettings(unchecked, followReplacements(unchecked));
  checkSettings(settings);
  if (staysVersion1) return { ...settings, source: undefined, sceneFiles, version1Source: json.source };
  return { ...finishMigration(settings, version), sceneFiles };
}

/** Throws an InputError for a file that would not open. */
export function checkMainFile(json: JsonRecord): JsonRecord {
  settingsOf(json, false);
  return json;
}

/** Version 1 on both sides stays version 1, since only opening the whole project can migrate its scenes. */
export function mergeMainFiles(
  baseFile: JsonRecord | undefined,
  ourFile: JsonRecord,
  theirFile: JsonRecord,
  options: MergeOptions,
): MergeReport & { stored: unknown } {
  const staysVersion1 = [baseFile ?? ourFile, ourFile, theirFile].every(({ polku }) => polku === 1);
  const files = withMatchingIds(baseFile, ourFile, theirFile);
  const [ours, theirs] = [files.ours, files.theirs].map((file) => settingsOf(file, staysVersion1));
  const base = files.base ? settingsOf(files.base, staysVersion1) : null;
  const { project, ...report } = mergeProjects(base, ours, theirs, options);
  const { sceneFiles, version1Source, ...settings } = project;
  checkSettings(settings);
  if (!sceneFiles.length) {
    const message = 'Each side deleted the scenes that the other kept. Ours are still listed: bring their files back.';
    report.changes.push({ kind: 'conflict', message, place: {} });
  }
  const scenes = sceneFiles.length ? sceneFiles : ours.sceneFiles;
  const stored = toStored(projectFile, { ...settings, polku: FORMAT_VERSION, scenes });
  if (!staysVersion1) return { stored, ...report };
  const json = parseJson(JSON.stringify(stored));
  const { polku: _, name, exportOnSave, ...rest } = withoutIds(isRecord(json) ? json : {});
  return { stored: recordOf({ polku: 1, name, scenes, exportOnSave, source: version1Source, ...rest }), ...report };
}
