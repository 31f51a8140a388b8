import { distanceToBox, growBox } from '../../../../core/geometry/box.ts';
import { between } from '../../../../core/geometry/point.ts';
import { roadsOf } from '../../../../core/scene/edits/roads.ts';
import { layersOfKind } from '../../../../core/scene/layers.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { LABEL_REACH } from '../../../canvas/drawing.ts';
import { objectsIn } from '../../../kernel/document/object-index.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { isShown, type Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentScene } from '../../../kernel/view/current.ts';
import { isPlayed } from '../view.ts';
import { drawNames } from './draw-names.ts';
import { objectLayerInputs, objectsOverlay } from './objects-overlay.ts';

/** Names are shown when a pixel covers at most this many map units. */
const MAX_LABELLED_PIXEL = 0.65;
/** More than this could not be read, and they are laid out anew in each frame. */
const MAX_NAMES = 150;

/** Hidden during play, to leave space for the NPCs' labels. */
const showsNames = (editor: Editor) => isShown(objectsOverlay, editor.view.getState()) && !isPlayed(editor);

/** Text objects and props get a label only if they have a role. */
function isLabelled({ name, visible, role, shape }: SceneObject): boolean {
  const isPicture = role.kind === 'none' && (shape.kind === 'text' || shape.kind === 'prop');
  return name !== '' && visible && role.kind !== 'collider' && !isPicture;
}

/** Objects that matter most to navigation are labelled first. */
const rankOf = ({ role }: SceneObject) => (role.kind === 'none' ? 2 : role.kind === 'waypoint' ? 1 : 0);

/** The names of objects, and the keys that roads require. */
export const namesOverlay: Overlay = {
  id: 'names',
  order: 90,
  plane: 'data',
  inputs: (editor) => [showsNames(editor), ...objectLayerInputs(currentScene(editor))],
  painter: (editor) => (frame) => {
    if (frame.pixel > MAX_LABELLED_PIXEL || !showsNames(editor)) return;
    const reach = growBox(frame.box, LABEL_REACH * frame.pixel);
    const inView = layersOfKind(currentScene(editor).layers, 'objects')
      .filter(({ visible }) => visible)
      .flatMap((placed) =>
        objectsIn(placed, reach)
          .filter(isLabelled)
          .map((object) => ({ object, offset: placed.offset })),
      );
    const keys = roadsOf(currentScene(editor))
      .filter(({ visible, requires }) => visible && requires)
      .map(({ ends, requires }) => ({ at: between(...ends, 0.5), text: requires, color: frame.theme.link }))
      .filter(({ at }) => distanceToBox(at, reach) === 0);
    inView.sort((a, b) => rankOf(a.object) - rankOf(b.object));
    drawNames(frame, inView.slice(0, MAX_NAMES), keys.slice(0, MAX_NAMES));
  },
};
