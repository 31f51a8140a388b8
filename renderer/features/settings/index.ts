import type { Feature } from '../../kernel/feature.ts';
import { AgentTypesPage } from './AgentTypesPage.tsx';
import { AreaTypesPage } from './AreaTypesPage.tsx';
import { settingsCommands } from './commands.tsx';
import { GeneralPage } from './GeneralPage.tsx';
import { SurfacesPage } from './SurfacesPage.tsx';

export { Catalogue } from './Catalogue.tsx';
export { openSettings } from './commands.tsx';
export { Membership, withMember } from './membership.tsx';
export { SettingsDialog } from './SettingsDialog.tsx';
export { setFields } from './set-fields.ts';

export const settingsFeature: Feature = {
  commands: settingsCommands,
  settingsPages: [
    { id: 'general', title: 'General', order: 10, Content: GeneralPage },
    { id: 'agents', title: 'Agent types', order: 20, Content: AgentTypesPage },
    { id: 'areas', title: 'Area types', order: 30, Content: AreaTypesPage },
    { id: 'surfaces', title: 'Surfaces', order: 40, Content: SurfacesPage },
  ],
};
