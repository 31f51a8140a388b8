import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { renamed } from '../../../../core/scene/edits/names.ts';
import { changeRules, type FollowName } from '../../../../core/scene/edits/npc-names.ts';
import { type NpcRules, npcRulesOf } from '../../../../core/scene/npcs/behaviours.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Catalogue } from '../../settings/index.ts';
import { type Edit, editorOf, type ListName } from '../chosen.ts';

interface Props<Name extends ListName> {
  list: Name;
  noun: string;
  icon: LucideIcon;
  /** Shown while the list is empty. */
  emptyText: string;
  create(name: string): NpcRules[Name][number];
  /** Called with an empty name after a deletion. */
  follow: FollowName;
  children(element: NpcRules[Name][number], edit: Edit<NpcRules[Name][number]>, project: Project): ReactNode;
}

/** A settings page for one list of the NPC rules. An element's id is its position in the list, from 1. */
export function RuleCatalogue<Name extends ListName>({
  list,
  noun,
  icon: Icon,
  emptyText,
  create,
  follow,
  children,
}: Props<Name>) {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  const listOf = (each: Project): NpcRules[Name][number][] => npcRulesOf(each)[list];
  const numbered = (each: Project) => listOf(each).map(({ name }, index) => ({ id: index + 1, name }));
  const withList = (each: Project, elements: NpcRules[Name][number][]) =>
    changeRules(each, () => ({ [list]: elements }));
  return (
    <Catalogue
      noun={noun}
      emptyText={emptyText}
      elements={numbered(project)}
      iconOf={() => <Icon />}
      detailOf={() => ''}
      add={(each, name) => withList(each, [...listOf(each), create(name)])}
      rename={(each, id, name) => {
        const { oldName } = renamed(numbered(each), id, name, noun);
        return follow(withList(each, listOf(each).with(id - 1, { ...listOf(each)[id - 1], name })), oldName, name);
      }}
      remove={(each, id) => follow(withList(each, listOf(each).toSpliced(id - 1, 1)), listOf(each)[id - 1].name, '')}
    >
      {({ id }) => children(listOf(project)[id - 1], editorOf(editor, list, id - 1), project)}
    </Catalogue>
  );
}
