// The `polku` entry, for Node tools. Its projects are handles, so that the document model can change behind them.
import type { BakedProject as Bake } from '../../core/bake/mesh-data.ts';
import { InputError } from '../../core/errors.ts';
import { shortRule } from '../../core/formats/importing/rules/short-rule.ts';
import { writePack as encodePack } from '../../core/pack/write.ts';
import { expandShortRule } from '../../core/scene/import-rules.ts';
import type { ProjectBundle } from '../../core/scene/project.ts';
import { bakeOnThreads } from '../../core/threads/bake-on-threads.ts';
import { indexOnThreads } from '../../core/threads/index-on-threads.ts';
import { openInput } from '../disk/open-input.ts';
import { nodeThreads } from '../threads/node-threads.ts';

export { InputError };

/** An opened project or map, to hand to `bakeProject`. */
export interface Project {
  /** For a map, its file's name without the extension. */
  readonly name: string;
  /** In the project's order. */
  readonly sceneNames: readonly string[];
  /** Plain sentences about what could not be read or looks wrong. */
  readonly warnings: readonly string[];
}

/** A project with its meshes, to hand to `writePack`. */
export interface BakedProject extends Project {
  /** Over all meshes. */
  readonly polygonCount: number;
}

/** A choice of what is solid in an imported map, as `--solid`, `--not-solid` and `--area` make. */
export type ImportRule = { part: 'layer' | 'tile' | 'intgrid' | 'entity'; name: string } & (
  | { treatAs: 'solid' | 'nothing' }
  | { treatAs: 'area'; area: string }
);

/** For `openProject`. */
export interface OpenOptions {
  /** For a map only. A project folder refuses them. */
  rules?: readonly ImportRule[];
}

/** Part of `BakeOptions` and `PackOptions`. */
export interface WorkOptions {
  /** The most worker threads to start: one a core, up to 8, when left out. With 1, the calling thread does it all. */
  threads?: number;
  /** Called as the work goes on. Only the share, `done / total`, has a meaning. */
  onProgress?: (done: number, total: number) => void;
}

/** For `bakeProject`. */
export interface BakeOptions extends WorkOptions {
  /** Radii by name, in map units. They replace the project's own agent types, and walk on land. */
  agents?: Readonly<Record<string, number>>;
}

/** For `writePack`. */
export interface PackOptions extends WorkOptions {
  /**
   * How many MiB the route indexes may take. 0 leaves them out, as `--no-indexes` does. When left out, a pack of one
   * scene has no limit, and a pack of several spends about as much as its images and meshes take.
   */
  indexBudget?: number;
}

const bundles = new WeakMap<Project, ProjectBundle>();
const bakes = new WeakMap<BakedProject, Bake>();

function summaryOf({ project, warnings }: ProjectBundle): Project {
  return { name: project.name, sceneNames: project.scenes.map(({ name }) => name), warnings };
}

/** Reads a project folder, or any map that Polku imports. Bad input rejects with an InputError. */
export async function openProject(input: string, { rules = [] }: OpenOptions = {}): Promise<Project> {
  if (typeof input !== 'string') throw new TypeError('openProject takes the path of a project folder or a map.');
  if (!shortRule.array().safeParse(rules).success) {
    throw new InputError(
      `"rules" must be a list such as [{ part: 'layer', name: 'Trees', treatAs: 'solid' }]. A part is layer, tile, ` +
        'intgrid or entity, and is treated as solid, area or nothing.',
    );
  }
  const bundle = openInput(input, rules.map(expandShortRule));
  const project = summaryOf(bundle);
  bundles.set(project, bundle);
  return project;
}

/** Bakes every mesh that the agent types need, in every scene. */
export async function bakeProject(project: Project, options: BakeOptions = {}): Promise<BakedProject> {
  const bundle = bundles.get(project);
  if (!bundle) throw new TypeError('bakeProject takes the result of `await openProject(...)`.');
  const baked = await bakeOnThreads(bundle, nodeThreads(options.threads), options);
  const handle = { ...summaryOf(baked), polygonCount: baked.polygonCount };
  bundles.set(handle, baked);
  bakes.set(handle, baked);
  return handle;
}

/** Builds the route indexes, and gives the bytes for `loadPack`. The same project gives the same bytes. */
export async function writePack(
  project: BakedProject,
  { threads, onProgress, indexBudget }: PackOptions = {},
): Promise<Uint8Array> {
  const baked = bakes.get(project);
  if (!baked) throw new TypeError('writePack takes the result of `await bakeProject(...)`.');
  return encodePack(await indexOnThreads(baked, nodeThreads(threads), { onProgress, indexBudget }));
}
