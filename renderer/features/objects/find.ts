import { type Layer, layersOfKind, type PlacedObject } from '../../../core/scene/layers.ts';
import { type Definitions, typeOf } from '../../../core/scene/object-types/object-type.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import { objectKind, objectTitle } from '../../kernel/document/object-names.ts';
import { showPanel } from '../../kernel/panel.ts';
import type { EditorStores } from '../../kernel/view/current.ts';

export const OBJECTS_PANEL = { id: 'objects', slot: 'right-bottom' } as const;
export const SEARCH_ID = 'object-search';

export interface FoundObject extends PlacedObject {
  layer: Layer;
  locked: boolean;
  shown: boolean;
}

function wordsOf(object: SceneObject, project: Definitions): string {
  const type = typeOf(project, object);
  const tags = object.role.kind === 'item' ? object.role.tags : [];
  return [objectTitle(object), objectKind(object), object.className, ...tags, type?.name, ...(type?.tags ?? [])]
    .join(' ')
    .toLowerCase();
}

/** The objects whose name, kind, type, class or tags contain every word. Named objects come first, then topmost first. */
export function objectsMatching(layers: readonly Layer[], search: string, project: Definitions = {}): FoundObject[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return layersOfKind(layers, 'objects')
    .flatMap(({ layer, offset, locked, visible }) =>
      layer.objects
        .filter((object) => words.every((word) => wordsOf(object, project).includes(word)))
        .map((object) => ({ object, offset, layer, locked, shown: visible && object.visible })),
    )
    .reverse()
    .sort((a, b) => Number(!a.object.name) - Number(!b.object.name));
}

export function findObjects(editor: EditorStores): void {
  showPanel(editor, OBJECTS_PANEL);
  // The field is there once the panel has been rendered.
  requestAnimationFrame(() => document.getElementById(SEARCH_ID)?.focus());
}
