import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeRules, removeRule } from '../../../../core/scene/edits/npc-rules.ts';
import { renameElement } from '../../../../core/scene/edits/rename.ts';
import { type NpcRules, npcRulesOf } from '../../../../core/scene/npcs/behaviours.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Catalogue } from '../../settings/index.ts';
import { type Edit, editorOf } from '../chosen.ts';

type Rule<List extends 'units' | 'factions'> = NpcRules[List][number];

interface Props<List extends 'units' | 'factions'> {
  list: List;
  icon: LucideIcon;
  /** Shown while the list is empty. */
  emptyText: string;
  create(id: number, name: string): Rule<List>;
  children(element: Rule<List>, edit: Edit<Rule<List>>, project: Project): ReactNode;
}

/** A settings page for the units or the factions. */
export function RuleCatalogue<List extends 'units' | 'factions'>({
  list,
  icon: Icon,
  emptyText,
  create,
  children,
}: Props<List>) {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  const kind = list === 'units' ? 'unit' : 'faction';
  const elements: Rule<List>[] = npcRulesOf(project)[list];
  return (
    <Catalogue
      noun={kind}
      emptyText={emptyText}
      elements={elements}
      iconOf={() => <Icon />}
      detailOf={() => ''}
      add={(each, id, name) => changeRules(each, (rules) => ({ [list]: [...rules[list], create(id, name)] }))}
      rename={(each, id, name) => renameElement(each, kind, id, name)}
      remove={(each, id) => removeRule(each, kind, id)}
    >
      {(element) => children(element, editorOf(editor, list, elements.indexOf(element)), project)}
    </Catalogue>
  );
}
