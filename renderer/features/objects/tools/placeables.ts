import { KIND_NAMES, KINDS } from '../../../../core/scene/kinds/kinds.ts';
import type { Role } from '../../../../core/scene/objects.ts';
import type { ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { objectView } from '../view.ts';
import type { DrawMethod, ObjectTemplate } from './object-template.ts';
import { pointTool } from './point.ts';
import { rectangleTool } from './rectangle.ts';
import { roleForNewObject } from './roles.ts';
import { segmentTool } from './segment.ts';
import { typedObjectTool, typeInHand } from './typed-object.ts';

/** One thing that the object tool can place. */
export interface Placeable extends ObjectTemplate {
  id: string;
  kind: Role['kind'];
  method: DrawMethod;
}

function placeable(kind: Role['kind'], noun: string, method: DrawMethod): Placeable {
  return { id: kind, kind, noun, name: noun, role: (editor) => roleForNewObject(editor, kind), method };
}

const DRAW_METHODS = { point: pointTool, rectangle: rectangleTool, segment: segmentTool };

/** In the order that the options bar offers them. Each also gets the command `place.ID`. */
export const PLACEABLES: readonly Placeable[] = [
  ...KIND_NAMES.flatMap((kind) => {
    const { label, drawnAs } = KINDS[kind];
    return drawnAs ? placeable(kind, label.toLowerCase(), DRAW_METHODS[drawnAs]) : [];
  }),
  { ...placeable('none', 'marker', pointTool), id: 'marker' },
  {
    ...placeable('none', 'text', rectangleTool),
    id: 'text',
    name: '',
    finish: ({ shape, ...place }) => ({
      ...place,
      shape: shape.kind === 'rectangle' ? { ...shape, kind: 'text', text: 'Text' } : shape,
    }),
  },
];

export function currentPlaceable(editor: EditorStores): Placeable {
  return PLACEABLES.find(({ id }) => id === objectView(editor).getState().objectOptions.placing) ?? PLACEABLES[0];
}

export function objectTool(editor: EditorStores): ToolState {
  const [type, chosen] = [typeInHand(editor), currentPlaceable(editor)];
  return type ? typedObjectTool(editor, type) : chosen.method(editor, chosen);
}

export const linkTool = (editor: EditorStores) => segmentTool(editor, placeable('link', 'link', segmentTool));
