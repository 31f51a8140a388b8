import './auto-tiles.css';
import type { Feature } from '../../kernel/feature.ts';
import { autoTileCommands } from './commands.ts';
import { rulesPanel } from './editor/RulesPanel.tsx';
import { matchesOverlay } from './matches.ts';
import { ruleLayerInspector } from './RuleLayerInspector.tsx';
import { valuesOverlay } from './values-overlay.ts';
import { followRuleLayer } from './view.ts';

export const autoTilesFeature: Feature = {
  commands: autoTileCommands,
  overlays: [valuesOverlay, matchesOverlay],
  panels: [rulesPanel],
  inspectors: [ruleLayerInspector],
  start: followRuleLayer,
};
