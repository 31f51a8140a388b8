import { expect, test } from 'vitest';
import { AREA } from '../../../core/scene/defaults.ts';
import { setObjectOptions } from '../../document/selection.ts';
import { areaTool } from '../../tools/objects/area.ts';
import { rig } from '../../tools/testing/rig.ts';
import { areasView } from './areas.ts';

test('the legend names painted ground that the mesh leaves out', () => {
  const editor = { ...rig(areaTool), navigation: { getState: () => ({ pictures: new Map() }) } };
  setObjectOptions(editor, { areaId: AREA.water });
  editor.click(8, 8);
  expect(areasView.legend(editor).map(({ label }) => label)).toEqual(['Water']);
});
