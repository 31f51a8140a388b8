import { expect, test } from 'vitest';
import { importFaults } from './import-faults.ts';

const TILES = 'renderer/features/tiles';

test.each([
  ['core/scene/a.ts', "import { b } from '../bake/b.ts'", 'core/scene may not import core/bake'],
  ['core/scene/a.ts', "import type { B } from '../bake/b.ts'", 'core/scene may not import core/bake'],
  ['core/scene/a.ts', "export type { B } from '../bake/b.ts'", 'core/scene may not import core/bake'],
  ['core/scene/a.ts', "export * from '../bake/b.ts'", 'core/scene may not import core/bake'],
  ['core/scene/a.ts', "type A = import('../bake/b.ts').B", 'core/scene may not import core/bake'],
  ['core/scene/a.ts', "const a = () => import('../bake/b.ts')", 'core/scene may not import core/bake'],
  ['core/errors.ts', "import './index.ts'", 'core/* may not import core/index.ts'],
  ['core/index.ts', "import './search-lab/b.ts'", 'core/index.ts may not import core/search-lab'],
  ['core/runtime/a.ts', "import '../formats/b.ts'", 'core/runtime may not import core/formats'],
  ['core/scene/a.ts', "import './testing/b.ts'", 'only tests may import test code'],
  ['core/scene/a.ts', "import 'node:fs'", 'core/ uses only PURE_PACKAGES'],
  ['core/scene/a.ts', "import 'react'", 'core/ uses only PURE_PACKAGES'],
  ['core/weather/a.ts', '', 'its folder is in no layer'],
  ['renderer/ui/A.tsx', "import '../../core/scene/b.ts'; <a />", 'renderer/ui may not import core/scene'],
  ['renderer/kernel/a.ts', "import '../canvas/b.ts?worker'", 'renderer/kernel may not import renderer/canvas'],
  ['renderer/shell/a.ts', "import '../../app/disk/b.ts'", 'renderer/shell may not import app'],
  ['renderer/shell/a.ts', "import 'fs/promises'", 'only through its host'],
  ['renderer/shell/a.ts', "import '../features/tiles/b.ts'", 'tiles is used only through its index.ts'],
  [`${TILES}/a.ts`, "import '../layers/panel/index.ts'", 'layers is used only through its index.ts'],
  [`${TILES}/tools/a.ts`, "import 'konva/lib/Core'", 'free of React and Konva'],
  ['app/cli/a.ts', "import '../../renderer/ui/b.ts'", 'app may not import renderer/ui'],
  ['app/cli/a.ts', "import '../../scripts/run.mjs'", 'app may not import scripts'],
])('%s may not have: %s', (file, text, reason) => {
  expect(importFaults({ [file]: text })).toEqual([expect.stringContaining(reason)]);
});

test('a part may import any part below it, and a feature its own files and the index of another', () => {
  const sources = {
    'core/formats/a.ts': "import '../errors.ts'; import '../geometry/b.ts'; import '@exodus/bytes/utf8.js'",
    [`${TILES}/a.ts`]: "import './tools/b.ts'; import '../layers/index.ts'; import '../../../core/bake/b.ts'",
    'app/cli/a.ts': "import 'node:fs'; import '../disk/b.ts'",
  };
  expect(importFaults(sources)).toEqual([]);
});

test('features may not form a circle, even where their files form none', () => {
  const sources = {
    [`${TILES}/a.ts`]: "import '../layers/index.ts'",
    'renderer/features/layers/a.ts': "import '../play/index.ts'",
    'renderer/features/play/a.ts': "import type { B } from '../tiles/index.ts'",
  };
  expect(importFaults(sources)).toEqual(['Features form a circle: tiles -> layers -> play -> tiles.']);
});
