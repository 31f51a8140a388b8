import type { Feature } from '../../kernel/feature.ts';
import { npcSettingsCommands, npcSettingsPages } from './settings/pages.tsx';

export {
  behaviourIndex,
  chooseInGraph,
  currentRules,
  editorOf,
  editRules,
  openBehaviour,
  treeIndex,
} from './chosen.ts';
export { ArgumentField } from './forms/ArgumentField.tsx';
export { Card, OwnNameField } from './forms/Card.tsx';
export { ValueList } from './forms/ValueList.tsx';
export { activityNames, factionNames, freeFactionNames } from './known-names.ts';
export { WORD_SUGGESTIONS } from './used-words.ts';
export { type DecisionPath, type GraphChoice, npcView } from './view.ts';

export const npcsFeature: Feature = {
  commands: npcSettingsCommands,
  settingsPages: npcSettingsPages,
};
