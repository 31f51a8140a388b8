import type { Feature } from '../../kernel/feature.ts';
import { messagesPanel } from './MessagesPanel.tsx';

export const messagesFeature: Feature = {
  panels: [messagesPanel],
};
