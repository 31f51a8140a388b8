import { InputError } from '../../errors.ts';
import type { Json } from '../../scene/properties.ts';
import { wrongValue } from '../syntax/fields.ts';

export const FORMAT_VERSION = 1;

/** Takes each kind of file from one version to the next. A new field with a usual value needs none. */
export interface Migration {
  project(file: Json): Json;
  scene(file: Json): Json;
}

/** The first takes version 1 to 2. */
export const MIGRATIONS: readonly Migration[] = [];

/** The steps that bring the project whose main file this is up to date. */
export function migrationsFor(projectFile: Json): readonly Migration[] {
  const isObject = typeof projectFile === 'object' && projectFile !== null && !Array.isArray(projectFile);
  const version = isObject ? projectFile.polku : undefined;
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
  return MIGRATIONS.slice(version - 1);
}
