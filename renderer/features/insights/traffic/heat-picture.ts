import { type HeatMap, type Peak, peaksOf } from '../../../../core/insights/traffic/heat-map.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { currentScene } from '../../../kernel/view/current.ts';
import { blendPixel, newPicture, type Picture } from '../picture.ts';
import { colorAt, WAITED, WALKED } from '../ramps.ts';
import { insightsView } from '../view.ts';
import { type Recording, recordingOf } from './recording.ts';

export const HEAT_RAMPS = { walked: WALKED, waited: WAITED };
export type HeatKind = keyof typeof HEAT_RAMPS;

const SHADES = 64;
/** The faintest heat fades in over this share of the scale. */
const FADE = 0.3;
const PEAKS = { count: 3, tilesApart: 4 };
/** A scale goes at least this high, so that one pass or a moment's pause does not look like a crowd. */
const LEAST_TOP = 4;

export interface Heat {
  picture: Picture;
  /** For each kind that is shown. `top` is the value at the end of its scale, which goes by the square root. */
  layers: { kind: HeatKind; top: number; peaks: Peak[] }[];
}

function paintHeat(map: HeatMap, kinds: readonly HeatKind[], tile: number): Heat {
  const picture = newPicture(map);
  const layers = kinds.map((kind) => {
    const values = map[kind];
    const peaks = peaksOf(map, values, PEAKS.count, PEAKS.tilesApart * tile).filter(({ value }) => value >= 0.5);
    const top = LEAST_TOP * Math.max(1, Math.round((peaks.at(0)?.value ?? 0) / LEAST_TOP));
    const colors = Array.from({ length: SHADES + 1 }, (_, shade) => colorAt(HEAT_RAMPS[kind], shade / SHADES));
    for (let at = 0; at < values.length; at++) {
      if (!values[at]) continue;
      const share = Math.min(1, Math.sqrt(values[at] / top));
      // However busy the busiest place, one pass or a few seconds still show.
      const opacity = Math.max(
        Math.min(1, share / FADE),
        0.6 * Math.min(1, values[at] / (kind === 'walked' ? 1 : LEAST_TOP)),
      );
      blendPixel(picture, at, colors[Math.round(share * SHADES)], 0.95 * opacity);
    }
    return { kind, top, peaks };
  });
  return { picture, layers };
}

const painted = new WeakMap<Recording, { map: HeatMap; shown: string; heat: Heat }>();

/** Of the scene in view. The same object until it changes. */
export function shownHeat(editor: Editor): Heat | null {
  const { recording } = recordingOf(editor).getState();
  const scene = currentScene(editor);
  const map = recording?.maps.get(scene.id);
  if (!recording || !map) return null;
  const { heat: shown } = insightsView(editor).getState();
  const last = painted.get(recording);
  if (last?.map === map && last.shown === shown) return last.heat;
  const heat = paintHeat(map, shown === 'both' ? ['walked', 'waited'] : [shown], scene.tileWidth);
  painted.set(recording, { map, shown, heat });
  return heat;
}

export const peakRowOf = (kind: HeatKind, rank: number) => `${kind} ${rank}`;

export function peakText(kind: HeatKind, { value }: Peak): string {
  const count = Math.round(value);
  return kind === 'waited'
    ? `Waited here for ${count} s in all`
    : `Walked over ${count === 1 ? 'once' : `${count} times`}`;
}
