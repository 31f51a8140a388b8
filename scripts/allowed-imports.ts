// Which code may import which. `npm run lint` enforces it on all but tests, and Biome forbids circles of files.
import { isBuiltin } from 'node:module';

/** A part may import the parts listed, and whatever those may import. `*` is a folder's own files. */
export const LAYERS: Record<string, string[]> = {
  'core/*': [],
  'core/geometry': ['core/*'],
  'core/scene': ['core/geometry'],
  'core/bake': ['core/scene'],
  'core/navigation': ['core/bake'],
  'core/simulation': ['core/navigation'],
  'core/pack': ['core/simulation'],
  'core/runtime': ['core/pack'],
  'core/multiplayer': ['core/runtime'],
  'core/checks': ['core/runtime'],
  'core/insights': ['core/checks'],
  'core/search-lab': ['core/navigation'],
  'core/formats': ['core/checks'],
  'core/threads': ['core/protocol'],
  'core/protocol': ['core/formats'],
  'core/index.ts': ['core/multiplayer'],

  'renderer/ui': [],
  'renderer/kernel': [
    'renderer/ui',
    'core/index.ts',
    'core/insights',
    'core/protocol',
    'core/search-lab',
    'core/threads',
  ],
  'renderer/canvas': ['renderer/kernel'],
  'renderer/features': ['renderer/canvas'],
  'renderer/shell': ['renderer/features'],
  'renderer/*': ['renderer/shell'],

  'package.json': [],
  app: ['core/index.ts', 'core/protocol', 'core/threads', 'package.json'],
};

/** Each folder in here is a feature. Other code uses one only through its index.ts, and features form no circle. */
export const FEATURES = 'renderer/features';

/** Whether the files that match may use a package. */
export const PACKAGE_RULES: { files: RegExp; allows(name: string): boolean; reason: string }[] = [
  { files: /^core\//, allows: (name) => PURE_PACKAGES.includes(name), reason: 'core/ uses only PURE_PACKAGES' },
  {
    files: /^renderer\//,
    allows: (name) => !isBuiltin(name) && name !== 'electron',
    reason: 'renderer/ reaches the machine only through its host',
  },
  {
    files: /^renderer\/features\/.*\/tools\/.*\.ts$/,
    allows: (name) => !/^(react|konva)/.test(name),
    reason: 'a tool is a plain state chart, free of React and Konva',
  },
];

/** These need neither a DOM nor Node. */
const PURE_PACKAGES = `@exodus/bytes earcut encoding-japanese fast-png fflate flatbuffers flatbush flatqueue fzstd
  image-meta jsonc-parser saxes zod`.split(/\s+/);
