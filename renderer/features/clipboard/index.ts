import { usedTilesetIds } from '../../../core/scene/used-tilesets.ts';
import type { Feature } from '../../kernel/feature.ts';
import { onTilesetsChanged } from '../tiles/index.ts';
import { isForeign } from './between-projects.ts';
import { clipboardCommands } from './commands.ts';
import { clipboardView } from './view.ts';

export const clipboardFeature: Feature = {
  commands: clipboardCommands,
  start: (editor) =>
    onTilesetsChanged(editor, (areThere) => {
      const { copied } = clipboardView(editor).getState();
      if (copied && !isForeign(editor, copied) && !areThere(usedTilesetIds(copied.piece)))
        clipboardView(editor).setState({ copied: null });
    }),
};
