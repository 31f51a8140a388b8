import { AREA } from '../../../../core/scene/defaults.ts';
import type { FieldValues } from '../../../../core/scene/kinds/field.ts';
import { type KindName, type RoleOf, roleFrom } from '../../../../core/scene/kinds/kinds.ts';
import type { AreaType } from '../../../../core/scene/project.ts';
import { currentAgent, currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { objectView } from '../view.ts';

/** The area type that the area tool paints. It defaults to one that is visible against the default ground. */
export function currentAreaType(editor: EditorStores): AreaType {
  const { areaTypes } = currentProject(editor);
  const find = (wanted: number | null) => areaTypes.find(({ id }) => id === wanted);
  return (
    find(objectView(editor).getState().objectOptions.areaId) ?? find(AREA.water) ?? areaTypes[areaTypes.length - 1]
  );
}

/** The kind's defaults, but with the agent type and the area type that are in hand. */
export function roleForNewObject<Kind extends KindName>(editor: EditorStores, kind: Kind): RoleOf<Kind> {
  const { defaultArea, tileWidth } = currentScene(editor);
  const fromScene: Partial<Record<KindName, FieldValues>> = {
    area: { overpass: objectView(editor).getState().objectOptions.overpass },
    border: { fromArea: defaultArea, spacing: 2 * tileWidth },
  };
  return roleFrom(kind, (field, name) => {
    const given = fromScene[kind]?.[name];
    if (given !== undefined || field.type !== 'element') return given;
    if (field.of === 'agentType') return currentAgent(editor)?.id;
    return field.of === 'areaType' ? currentAreaType(editor).id : undefined;
  });
}
