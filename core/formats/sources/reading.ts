import type { ImportRule } from '../../scene/project.ts';
import type { FileSource } from '../files.ts';
import { type ImportedMap, type ImportOptions, importMap } from '../import.ts';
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
  options: Omit<ImportOptions, 'rules'> = {},
): Reading {
  const digested = new DigestedFiles(files);
  return { ...importMap(digested, paths, { ...options, rules }), rules, digests: digested.digests };
}
