import type { ImportRule } from '../../scene/project.ts';
import type { FileSource } from '../files.ts';
import { type ImportedMap, importMap } from '../import.ts';
import { DigestedFiles } from './digests.ts';

/** One import of a project's sources. */
export interface Reading extends ImportedMap {
  rules: readonly ImportRule[];
  /** Of each file that was read, by its path. */
  digests: ReadonlyMap<string, string>;
}

export function readSources(
  files: FileSource,
  paths: readonly string[],
  rules: readonly ImportRule[],
  only?: (path: string) => boolean,
): Reading {
  const digested = new DigestedFiles(files);
  return { ...importMap(digested, paths, { rules, only }), rules, digests: digested.digests };
}
