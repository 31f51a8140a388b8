import { Globe } from 'lucide-react';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { joinAllTouching } from './joins.ts';

/** Its code is loaded on first use, so that the editor starts no slower for it. */
async function showWorld(editor: Editor): Promise<void> {
  const { WorldDialog } = await import('./WorldDialog.tsx');
  if (!editor.dialogs.getState().stack.length) await editor.dialogs.open((close) => <WorldDialog close={close} />);
}

export const worldCommands = menuSection('Scene', 30, [
  { id: 'world.show', label: 'World view…', icon: Globe, keys: ['Alt+W'], run: showWorld },
  {
    id: 'world.joinAll',
    label: 'Join all scenes that touch',
    enabled: (editor) => currentProject(editor).scenes.some(({ worldPosition }) => worldPosition),
    run(editor) {
      const count = joinAllTouching(editor);
      if (count) editor.notices.show('success', `Joined ${count} ${count === 1 ? 'pair' : 'pairs'} of scenes`, []);
      else editor.notices.show('warning', 'Nothing was joined', ['No two scenes touch that are not joined already.']);
    },
  },
]);
