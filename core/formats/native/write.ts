import { enforceLimit } from '../../scene/limits.ts';
import { typeBasesOf } from '../../scene/object-types/type-bases.ts';
import type { Project } from '../../scene/project.ts';
import { withFields } from '../../scene/sharing.ts';
import type { OutputFile } from '../files.ts';
import { fileNamer } from '../paths.ts';
import { encodeText, enforceJsonNesting, within } from '../text.ts';
import { CellBudget } from './cell-rows.ts';
import { toStored } from './convert.ts';
import { checkScene, checkSceneList, checkSettings, enforceSceneCounts } from './integrity.ts';
import { PROJECT_FILE, SCENES_FOLDER } from './layout.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { printJson } from './print-json.ts';
import { ruleDigestsOf } from './rule-digests.ts';
import { sceneFile } from './scene-file.ts';
import { projectFile } from './schema/project.ts';
import { sceneFileSchema } from './schema/scene.ts';
import { storedRecord } from './source-record.ts';
import { WrittenScenes } from './written-scenes.ts';

function jsonFile(path: string, store: () => unknown): OutputFile {
  return within(path, () => {
    const text = printJson(store());
    enforceJsonNesting(text);
    const bytes = encodeText(text);
    enforceLimit('fileBytes', bytes.length);
    return { path, bytes };
  });
}

/**
 * The files of a project folder, without its images. The same project gives the same bytes.
 * Throws an InputError for a project that `readProject` would refuse.
 */
export function writeProject(project: Project, written = new WrittenScenes()): OutputFile[] {
  const nameFile = fileNamer();
  const scenePaths = project.scenes.map(({ name }) => `${SCENES_FOLDER}/${nameFile(name.toLowerCase(), '.json')}`);
  const main = jsonFile(PROJECT_FILE, () => {
    checkSettings(project);
    checkSceneList(project.scenes);
    const source = project.source && withFields(project.source, { record: undefined });
    return toStored(projectFile, { ...project, source, polku: FORMAT_VERSION, scenes: scenePaths });
  });
  const budget = new CellBudget();
  const schema = sceneFileSchema(budget);
  const typeBases = typeBasesOf(project);
  const scenes = project.scenes.map((scene, index) => {
    const path = scenePaths[index];
    within(path, () => {
      enforceSceneCounts(scene);
      checkScene(project, scene);
    });
    budget.reset();
    const file = sceneFile(scene, ruleDigestsOf(project, scene), typeBases);
    return { path, bytes: written.bytesOf(file, () => jsonFile(path, () => toStored(schema, file)).bytes) };
  });
  const record = project.source?.record ? storedRecord(project.source.record) : [];
  return [main, ...scenes, ...record.map(([path, json]) => jsonFile(path, () => json))];
}
