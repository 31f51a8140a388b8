import { SquareDashed } from 'lucide-react';
import type { Reorientation } from '../../../core/scene/pieces/orientation.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Feature } from '../../kernel/feature.ts';
import { toolSection } from '../../kernel/tools/tool-entry.ts';
import { REORIENTATION_ICONS } from '../tiles/index.ts';
import { followMoves } from './history.ts';
import { reorientSelection } from './moves.ts';
import { SelectionOptions } from './SelectionOptions.tsx';
import { activePortion, setSelection } from './selection.ts';
import { portionOverlay } from './selection-overlay.ts';
import { selectRegionTool } from './tools/select-region.ts';
import { selectionView } from './view.ts';

export {
  deletePortion,
  duplicatePortion,
  liftCopy,
  putDown,
  refusesSelectionEdits,
  selectionLabel,
  shifted,
} from './moves.ts';
export {
  activePortion,
  instanceAt,
  instancesOfPortion,
  outlineOfBox,
  pickInstance,
  selectableBox,
  selectedPortion,
  selectInstances,
  selectRegion,
  setSelection,
} from './selection.ts';
export { hoverMarks, isOnSelection, moveKeys, movingSelection, openingMenu } from './tools/moving.ts';
export { selectionView } from './view.ts';

const reorienting = (how: Reorientation, label: string, key: string) => ({
  id: `selection.${how}`,
  label,
  icon: REORIENTATION_ICONS[how],
  keys: [key],
  enabled: (editor: Editor) => activePortion(editor) !== null,
  run: (editor: Editor) => reorientSelection(editor, how),
});

export const selectionFeature: Feature = {
  commands: menuSection('Edit', 17, [
    reorienting('flipX', 'Flip selection across', 'X'),
    reorienting('flipY', 'Flip selection upside down', 'Y'),
    reorienting('turnRight', 'Turn selection right', 'Z'),
    reorienting('turnLeft', 'Turn selection left', 'Shift+Z'),
    {
      id: 'selection.allLayers',
      label: 'Select from all layers',
      unlisted: true,
      checked: (editor) => selectionView(editor).getState().allLayers,
      run: (editor) => selectionView(editor).setState(({ allLayers }) => ({ allLayers: !allLayers })),
    },
  ]),
  tools: toolSection(10, [
    {
      id: 'selectTiles',
      label: 'Select region',
      icon: SquareDashed,
      key: 'R',
      start: selectRegionTool,
      Options: SelectionOptions,
    },
  ]),
  overlays: [portionOverlay],
  start(editor) {
    followMoves(editor);
    // Objects that are picked in a list take the selection's place for good.
    editor.view.subscribe(({ objectIds }) => objectIds.length && setSelection(editor, null));
  },
};
