import './object-types.css';
import { typeOf } from '../../../core/scene/object-types/object-type.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { selectedObjects } from '../../kernel/view/selection.ts';
import { typeInHand } from '../objects/index.ts';
import { SettingsDialog } from '../settings/index.ts';
import { EnumsPage } from './EnumsPage.tsx';
import { TypesPage } from './TypesPage.tsx';

/** With no `typeId`, it starts at the type of the selected object, or at the one in hand. */
export function openTypes(editor: Editor, page: 'types' | 'enums', typeId?: number): Promise<unknown> {
  const selected = typeOf(currentProject(editor), selectedObjects(editor).at(0)?.object ?? {});
  const first = typeId ?? (selected ?? typeInHand(editor))?.id;
  const pages = [
    { id: 'types', title: 'Object types', Content: () => <TypesPage first={first} /> },
    { id: 'enums', title: 'Enums', Content: EnumsPage },
  ];
  return editor.dialogs.open((close) => (
    <SettingsDialog title="Object types and enums" width={1120} pages={pages} page={page} close={close} />
  ));
}
