import { expect, test } from 'vitest';
import { AREA } from '../../../../core/scene/defaults.ts';
import { rig } from '../../../kernel/testing/rig.ts';
import { areaTool } from '../../objects/areas/area.ts';
import { setObjectOptions } from '../../objects/view.ts';
import { areasView } from './areas.ts';

test('the legend names painted ground that the mesh leaves out', () => {
  const editor = rig(areaTool);
  setObjectOptions(editor, { areaId: AREA.water });
  editor.click(8, 8);
  expect(areasView.legend(editor).map(({ label }) => label)).toEqual(['Water']);
});
