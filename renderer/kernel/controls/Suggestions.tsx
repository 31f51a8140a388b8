import { List } from 'lucide-react';
import type { Project } from '../../../core/scene/project.ts';
import { useEditor } from '../context.ts';
import { currentProject } from '../view/current.ts';
import { DropMenu, type MenuItem } from './menus.tsx';

/** Finds the words that a field could take. It may walk every scene, so it runs only as the menu opens. */
export type Suggest = (project: Project) => readonly string[];

const MAX_SUGGESTIONS = 200;

interface Props {
  /** The field's label. */
  label: string;
  suggest: Suggest;
  chosen: readonly string[];
  onPick(word: string): void;
}

/** A button at the end of a text field, which offers the words that the project already uses. */
export function Suggestions({ label, suggest, chosen, onPick }: Props) {
  const editor = useEditor();
  function items(): MenuItem[] {
    const words = suggest(currentProject(editor)).slice(0, MAX_SUGGESTIONS);
    if (!words.length) return [{ label: 'None in use yet: type one', enabled: false, run: () => undefined }];
    return words.map((word) => ({ label: word, checked: chosen.includes(word), run: () => onPick(word) }));
  }
  return (
    <DropMenu items={items}>
      <button type="button" className="suggestions" aria-label={`Suggestions for ${label}`}>
        <List />
      </button>
    </DropMenu>
  );
}
