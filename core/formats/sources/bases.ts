// A base is stored in the project format and compressed: nobody reads it, and it should not double a repository.
import { toBase64 } from '@exodus/bytes/base64.js';
import { zlibSync } from 'fflate';
import type * as z from 'zod';
import { InputError } from '../../errors.ts';
import { enforceLimit } from '../../scene/limits.ts';
import type { Project, Scene } from '../../scene/project.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import { fromStored, toStored } from '../native/convert.ts';
import { FORMAT_VERSION } from '../native/migrations.ts';
import { byNumber, fields, id } from '../native/schema/fields.ts';
import { projectFile } from '../native/schema/project.ts';
import { sceneSchema } from '../native/schema/scene.ts';
import { tileset } from '../native/schema/tilesets.ts';
import { decompress } from '../syntax/decompress.ts';
import { decodeText, encodeText, parseJson } from '../text.ts';
import { decodeBase64 } from '../tiled/syntax/tile-data.ts';

/** Higher levels save a tenth of the size in twice the time. */
const COMPRESSION_LEVEL = 3;

export interface SceneBase {
  scene: Scene;
  /** The source's own id for each layer and object whose id in the project differs. */
  layerIds: Record<number, number>;
  objectIds: Record<number, number>;
}

const sceneBase = () => fields<SceneBase>({ scene: sceneSchema(), layerIds: byNumber(id), objectIds: byNumber(id) });

/** The size before compression, a colon, and the zlib data in base64. */
function compress<T>(schema: z.ZodType<T>, value: T): string {
  const bytes = encodeText(JSON.stringify(toStored(schema, value)));
  return `${bytes.length}:${toBase64(zlibSync(bytes, { level: COMPRESSION_LEVEL }))}`;
}

/** Undefined for a damaged base. The update then goes on as it does with none, and loses nothing. */
function expand<T>(schema: z.ZodType<T>, content: string | undefined): T | undefined {
  const [, size, data] = /^(\d+):(.*)$/.exec(content ?? '') ?? [];
  if (!size) return undefined;
  try {
    enforceLimit('fileBytes', Number(size));
    return fromStored(schema, parseJson(decodeText(decompress('zlib', decodeBase64(data), Number(size)))));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const compressScene = (base: SceneBase) => compress(sceneBase(), base);
export const expandScene = (content?: string) => expand(sceneBase(), content);
export const compressTileset = (base: Tileset) => compress(tileset, base);
export const expandTileset = (content?: string) => expand(tileset, content);

/** All that a source can give besides scenes and tilesets. */
export function settingsOf(project: Project) {
  const { areaTypes, linkArea, surfaces, homeSurface, agentTypes, npcs, tileRuleSets, properties, foreign } = project;
  const definitions = { objectTypes: project.objectTypes, enums: project.enums };
  return {
    ...definitions,
    areaTypes,
    linkArea,
    surfaces,
    homeSurface,
    agentTypes,
    npcs,
    tileRuleSets,
    prefabs: project.prefabs,
    properties,
    foreign,
  };
}

export type Settings = ReturnType<typeof settingsOf>;

export function compressSettings(settings: Settings): string {
  return compress(projectFile, { ...settings, polku: FORMAT_VERSION, name: '', scenes: [], tilesets: [] });
}

export function expandSettings(content?: string): Settings | undefined {
  const file = expand(projectFile, content);
  return file && settingsOf({ ...file, scenes: [] });
}
