import type { ComponentType } from 'react';
import type { Editor } from '../../editor/editor.ts';

/** One thing that the Properties panel can show. */
export interface Inspector {
  applies(editor: Editor): boolean;
  Content: ComponentType;
}
