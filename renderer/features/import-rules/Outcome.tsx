// What the import will make of the maps, in the colours of the preview.

import { describeTally, type Sighting, tallyOf } from '../../../core/formats/importing/survey/sightings.ts';
import type { Survey } from '../../../core/formats/importing/survey/survey.ts';
import { counted } from '../../../core/formats/text.ts';
import { KINDS, type KindName } from '../../../core/scene/kinds/kinds.ts';
import type { CanvasTheme } from '../../kernel/overlays/theme.ts';
import { Swatch } from '../../ui/layout.tsx';
import { NoticeText } from '../../ui/NoticeText.tsx';
import { kindUnder, type Trial } from './trial.ts';

export type Outcomes = Map<KindName, Sighting[]>;

/** Leaves out what means nothing. */
export function outcomesOf({ sightings }: Survey, trials: readonly Trial[]): Outcomes {
  const outcomes: Outcomes = new Map();
  for (const sighting of sightings) {
    const kind = kindUnder(trials, sighting);
    if (kind === 'none') continue;
    if (!outcomes.has(kind)) outcomes.set(kind, []);
    outcomes.get(kind)?.push(sighting);
  }
  return outcomes;
}

/** On the editor's map an area has its type's colour, and its kind's own is a plain grey. */
export const colorOf = (kind: KindName, theme: CanvasTheme) =>
  theme[kind === 'area' ? 'selection' : KINDS[kind].look.color];

interface Props {
  outcomes: Outcomes;
  sceneCount: number;
  warnings: readonly string[];
  theme: CanvasTheme;
}

export function Outcome({ outcomes, sceneCount, warnings, theme }: Props) {
  return (
    <output className="import-outcome" aria-label="Import report">
      {[...outcomes].map(([kind, sightings]) => (
        <p key={kind}>
          <Swatch color={colorOf(kind, theme)} />
          {kind === 'collider' ? 'Solid' : KINDS[kind].label}: {describeTally(tallyOf(sightings), sceneCount)}
        </p>
      ))}
      {!outcomes.has('collider') && (
        <NoticeText tone="warning" title="Nothing is solid yet" details={['Add a rule for what blocks.']} />
      )}
      {warnings.length > 0 && (
        <details>
          <summary className="import-rule-warning">{counted(warnings.length, 'warning')}</summary>
          {[...new Set(warnings)].map((warning) => (
            <p key={warning} className="note">
              {warning}
            </p>
          ))}
        </details>
      )}
    </output>
  );
}
