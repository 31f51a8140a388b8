// The record of a project's sources, as files. Each base has its own, so that git can merge updates of different maps.
import * as z from 'zod';
import { InputError } from '../../errors.ts';
import type { Json } from '../../scene/properties.ts';
import type { SourceBase, SourceImage, SourceRecord } from '../../scene/source-link.ts';
import { fromStored, toStored } from './convert.ts';
import { SOURCES_FOLDER } from './layout.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { fields, id, list } from './schema/fields.ts';

const INDEX_NAME = 'index.json';
const BASE_NAME = /^(scene|tileset)-\d+\.json$/;

type Versioned<T> = T & { polkuSource: typeof FORMAT_VERSION };
const polkuSource = z.literal(FORMAT_VERSION);

const indexFile = fields<Versioned<Omit<SourceRecord, 'scenes' | 'tilesets'>>>({
  polkuSource,
  rules: z.string(),
  settings: z.string().optional(),
  images: list(fields<SourceImage>({ name: z.string(), path: z.string().optional(), digest: z.string() })),
  files: z.record(z.string(), z.string()),
});

const baseFile = fields<Versioned<SourceBase>>({
  polkuSource,
  id,
  name: z.string(),
  path: z.string(),
  part: z.string().optional(),
  content: z.string(),
});

/** Each file's path and its JSON. */
export function storedRecord({ scenes, tilesets, ...index }: SourceRecord): [path: string, json: unknown][] {
  const version = { polkuSource: FORMAT_VERSION } as const;
  const stored = (kind: string) => (base: SourceBase) =>
    [`${SOURCES_FOLDER}/${kind}-${base.id}.json`, toStored(baseFile, { ...version, ...base })] as [string, unknown];
  const files = Object.fromEntries(Object.entries(index.files).sort(([a], [b]) => (a < b ? -1 : 1)));
  return [
    [`${SOURCES_FOLDER}/${INDEX_NAME}`, toStored(indexFile, { ...version, ...index, files })],
    ...scenes.map(stored('scene')),
    ...tilesets.map(stored('tileset')),
  ];
}

/** `names` are those in the sources folder. A damaged file is only a warning, since no work of the designer's is in it. */
export function readRecord(
  names: readonly string[],
  readFile: <T>(path: string, interpret: (json: Json) => T) => T,
  warn: (warning: string) => void,
): SourceRecord | undefined {
  function read<T extends object>(name: string, schema: z.ZodType<Versioned<T>>): Omit<T, 'polkuSource'>[] {
    try {
      const { polkuSource: _, ...rest } = readFile(`${SOURCES_FOLDER}/${name}`, (json) => fromStored(schema, json));
      return [rest];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${error.message} The next update from the sources writes this file anew.`);
      return [];
    }
  }
  const bases = (kind: string) =>
    names
      .filter((name) => BASE_NAME.exec(name)?.[1] === kind)
      .flatMap((name) => read<SourceBase>(name, baseFile))
      .sort((a, b) => a.id - b.id);
  const [scenes, tilesets] = [bases('scene'), bases('tileset')];
  const index = names.includes(INDEX_NAME) ? read(INDEX_NAME, indexFile).at(0) : undefined;
  if (!index && !scenes.length) return undefined;
  return { ...(index ?? { rules: '', files: {}, images: [] }), scenes, tilesets };
}
