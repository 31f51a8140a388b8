// The three-way merge of one file of a project, as git asks for it. Git names no file, so its contents tell what it is.
import { InputError } from '../../../errors.ts';
import type { MergeOptions, MergeReport } from '../../../scene/merge/merge.ts';
import { readText } from '../../encodings.ts';
import { isRecord, type JsonRecord } from '../../syntax/record.ts';
import { encodeText, enforceJsonNesting, parseJson, within } from '../../text.ts';
import { fromStored } from '../convert.ts';
import { checkSceneAlone, enforceSceneCounts } from '../integrity.ts';
import { printJson } from '../print-json.ts';
import type { SceneFile } from '../scene-file.ts';
import { sceneFileSchema } from '../schema/scene.ts';
import { checkMainFile, mergeMainFiles } from './main-file.ts';
import { mergeSceneFiles } from './scene-files.ts';

/** `base` is empty when both sides added the file. */
export type FileVersions = Record<'base' | 'ours' | 'theirs', Uint8Array>;

const TITLES = { base: 'The common ancestor', ours: 'Our version', theirs: 'Their version' };
type Version = keyof FileVersions;

function parse(files: FileVersions, version: Version, warnings: string[] = []): JsonRecord {
  const json = readText({ path: TITLES[version], bytes: files[version] }, (each) => warnings.push(each), parseJson);
  if (!isRecord(json)) throw new InputError('This is not a file of a Polku project.');
  return json;
}

/** Undefined for another program's file, and for a damaged one. */
function kindOf(files: FileVersions, version: Version): 'main' | 'scene' | 'source record' | undefined {
  try {
    const json = parse(files, version);
    if (Object.keys(json)[0] === 'polkuSource') return 'source record';
    if (typeof json.polku === 'number' && 'scenes' in json) return 'main';
    return ['defaultArea', 'bounds', 'layers'].every((key) => key in json) ? 'scene' : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function sceneOf(json: JsonRecord): SceneFile {
  enforceSceneCounts(json);
  const scene = fromStored(sceneFileSchema(), json);
  checkSceneAlone(scene);
  return scene;
}

/** Null for a file that is not Polku's. Throws an InputError that names the side, if one is damaged. */
export function mergeFile(
  files: FileVersions,
  options: MergeOptions = {},
): (MergeReport & { bytes: Uint8Array; warnings: string[] }) | null {
  const kind = kindOf(files, 'ours') ?? kindOf(files, 'theirs') ?? kindOf(files, 'base');
  if (!kind) return null;
  const warnings: string[] = [];
  if (kind === 'source record') return { bytes: files.ours, changes: [], newIds: [], warnings };
  const readAll = <T>(interpret: (json: JsonRecord) => T) => {
    const read = (version: Version) => within(TITLES[version], () => interpret(parse(files, version, warnings)));
    return [files.base.length ? read('base') : undefined, read('ours'), read('theirs')] as const;
  };
  const { stored, ...report } =
    kind === 'main'
      ? mergeMainFiles(...readAll(checkMainFile), options)
      : mergeSceneFiles(...readAll(sceneOf), options);
  const text = printJson(stored);
  enforceJsonNesting(text);
  return { bytes: encodeText(text), warnings, ...report };
}
