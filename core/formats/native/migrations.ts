import { InputError } from '../../errors.ts';
import { expandShortRule } from '../../scene/import-rules.ts';
import type { Project } from '../../scene/project.ts';
import type { Json } from '../../scene/properties.ts';
import { bindNames } from '../../scene/references/names.ts';
import { shortRule } from '../importing/rules/short-rule.ts';
import { wrongValue } from '../syntax/fields.ts';
import { isRecord, type JsonRecord, recordOf } from '../syntax/record.ts';
import { withWorldPositions } from './version-1-worlds.ts';

export const FORMAT_VERSION = 2;

/** Takes a project from one version to the next. A new field with a usual value needs none. */
export interface Migration {
  /** Of the main file, before it is checked. It must pass on whatever it does not understand. */
  project(file: JsonRecord): JsonRecord;
  /** Of the document, once all its files are read. */
  document(project: Project): Project;
}

/** Version 1 gave these ids a meaning. */
const VERSION_1 = { linkArea: 3, homeSurface: 1 };

/** Numbered by place, so that two branches that each migrate the same project agree. */
function withIds(owner: Json, lists: string[], change = (element: JsonRecord): Json => element): Json {
  if (!isRecord(owner)) return owner;
  const numbered = lists.flatMap((key) => {
    const list = owner[key];
    if (!Array.isArray(list)) return [];
    return [[key, list.map((element, index) => (isRecord(element) ? change({ id: index + 1, ...element }) : element))]];
  });
  return { ...owner, ...Object.fromEntries(numbered) };
}

/** Version 1 remembered only the short forms of import rules. */
function withWholeRules(source: JsonRecord): JsonRecord {
  const rules = shortRule.array().safeParse(source.rules).data;
  return rules ? { ...source, rules: rules.map((rule) => recordOf(expandShortRule(rule))) } : source;
}

/** Version 2 refers by id where version 1 gave names, and may have several sources. */
const TO_VERSION_2: Migration = {
  project({ npcs, source, ...file }) {
    const lists = ['behaviours', 'decisionTrees', 'units', 'factions'];
    const withPaths = ({ path, ...rest }: JsonRecord) => ({ paths: [path], ...rest });
    return {
      ...file,
      ...(npcs !== undefined && { npcs: withIds(npcs, lists, (element) => withIds(element, ['states'])) }),
      ...(source !== undefined && { source: isRecord(source) ? withPaths(withWholeRules(source)) : source }),
    };
  },
  document(project) {
    const { linkArea, homeSurface } = VERSION_1;
    return {
      ...bindNames(withWorldPositions(project), 'first'),
      ...(project.areaTypes.some(({ id }) => id === linkArea) && { linkArea }),
      ...(project.surfaces.findIndex(({ id }) => id === homeSurface) > 0 && { homeSurface }),
    };
  },
};

/** The first takes version 1 to 2. */
export const MIGRATIONS: readonly Migration[] = [TO_VERSION_2];

function versionOf(file: Json): number {
  const version = isRecord(file) ? file.polku : undefined;
  if (version === undefined) {
    throw new InputError('This is not a Polku project: it has no "polku" field with the version of its format.');
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw wrongValue('polku', `the version of the format, such as ${FORMAT_VERSION}`, version);
  }
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `A newer version of Polku saved this project, in format ${version}. This one reads up to ${FORMAT_VERSION}: update Polku.`,
    );
  }
  return version;
}

/** A project's main file brought up to date, and the version that it had. */
export function migrate(file: Json): { file: JsonRecord; version: number } {
  const version = versionOf(file);
  const migrated = MIGRATIONS.slice(version - 1).reduce((old, step) => step.project(old), isRecord(file) ? file : {});
  return { file: { ...migrated, polku: FORMAT_VERSION }, version };
}

/** Does the rest, once the document is whole. */
export function finishMigration(project: Project, version: number): Project {
  return MIGRATIONS.slice(version - 1).reduce((old, step) => step.document(old), project);
}

/** For a document that was kept as it lay in memory, such as a backup. Its top fields are those of its main file. */
export function migrateDocument(project: Project, version: number): Project {
  const { file } = migrate({ ...(project as object), polku: version });
  const { polku: _, ...migrated } = file;
  return finishMigration({ ...project, ...migrated }, version);
}
