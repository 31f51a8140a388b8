import type { Feature } from '../../kernel/feature.ts';
import { paintedAreasOverlay } from './areas/painted-areas-overlay.ts';
import { objectCommands } from './commands.tsx';
import { namesOverlay } from './drawing/names-overlay.ts';
import { objectsOverlay } from './drawing/objects-overlay.ts';
import { selectionOverlay } from './drawing/selection-overlay.ts';
import { objectInspector } from './inspector/ObjectInspector.tsx';
import { MapMenu } from './MapMenu.tsx';
import { objectsPanel } from './ObjectsPanel.tsx';
import { objectTools } from './object-tools.tsx';
import { placingCommands } from './placing-commands.ts';
import { shapeTools } from './shape-tools.tsx';
import { stopPickingWithOtherTools } from './tools/pick-value.ts';
import { valueMapHandle } from './tools/value-handles.ts';
import { valueHandlesOverlay } from './values/handles-overlay.ts';
import { valuesOverlay } from './values/values-overlay.ts';

export { drawGuide, drawHighlight, drawObjectGhost } from './drawing/draw-marks.ts';
export { drawObject } from './drawing/draw-object.ts';
export { objectLayerInputs, objectsOverlay } from './drawing/objects-overlay.ts';
export { paintGround } from './drawing/paint-ground.ts';
export { FieldControl, OptionalColorField } from './inspector/FieldControl.tsx';
export { objectInspector } from './inspector/ObjectInspector.tsx';
export { shownFields } from './inspector/RoleFields.tsx';
export { ValueControl } from './inspector/ValueControl.tsx';
export { takeType } from './placing-commands.ts';
export { boxOfObjects } from './selection-frame.ts';
export { deleteSelection, duplicateSelection } from './tools/copies.ts';
export { dragSelection, pressed } from './tools/gestures.ts';
export { selectionKeys } from './tools/idle.ts';
export { objectsUnder, pickableIn } from './tools/pick.ts';
export { addToScene, placeObjects } from './tools/place-object.ts';
export { aiming } from './tools/point.ts';
export { pathFigure } from './tools/polygon.ts';
export { roleForNewObject } from './tools/roles.ts';
export { snapped } from './tools/snap.ts';
export { typeInHand } from './tools/typed-object.ts';
export { isPlayed, objectView } from './view.ts';

export const objectsFeature: Feature = {
  commands: [...objectCommands, ...placingCommands],
  tools: [...shapeTools, ...objectTools],
  overlays: [paintedAreasOverlay, objectsOverlay, valuesOverlay, namesOverlay, selectionOverlay, valueHandlesOverlay],
  mapHandles: [valueMapHandle],
  start: stopPickingWithOtherTools,
  panels: [objectsPanel],
  inspectors: [objectInspector],
  widgets: [{ id: 'menu', location: 'map', order: 10, Content: MapMenu }],
};
