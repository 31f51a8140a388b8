// Where the rule or group that is chosen in the rule editor matches.
import { growBox } from '../../../core/geometry/box.ts';
import { ruleCellFinder } from '../../../core/scene/auto-tiles/explain.ts';
import { type Match, radiusOf } from '../../../core/scene/auto-tiles/matcher.ts';
import { rulesOf } from '../../../core/scene/auto-tiles/rule-edits.ts';
import { ruleInputOf } from '../../../core/scene/auto-tiles/rule-input.ts';
import { findLayer } from '../../../core/scene/edits/layers.ts';
import { isEqual } from '../../../core/scene/merge/merge.ts';
import { PictureCache } from '../../canvas/picture-cache.ts';
import { changedCells } from '../../canvas/scene-changes.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentProject, currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { cellOrigin, cellUnder } from '../tiles/index.ts';
import { currentChoice, layerDrawnBy, RULES_PANEL } from './view.ts';

/** In CSS pixels. A smaller cell is only filled. */
const MIN_OUTLINED_CELL = 7;

/** Undefined if nothing is chosen, or the scene has no layer of the rule set. */
export function chosenMatches(editor: EditorStores) {
  const { ruleSet, group, rule } = currentChoice(editor);
  const [scene, layer] = [currentScene(editor), ruleSet && layerDrawnBy(editor, ruleSet)];
  const input = layer && ruleInputOf(currentProject(editor), scene, layer.autoTiles);
  const offset = layer && findLayer(scene, layer.autoTiles.source)?.offset;
  if (!ruleSet || !group || !input || !offset) return undefined;
  const chosen = rule ? [rule] : group.rules.filter(({ active }) => active);
  return { input, chosen, all: rulesOf(ruleSet), grid: { offset, cell: input.setup.cell } };
}

type Shown = NonNullable<ReturnType<typeof chosenMatches>>;

export const finderOf = ({ input, all, chosen }: Shown) => ruleCellFinder(input.setup, all, new Set(chosen));

function paintMatches({ context, box, pixel, theme }: DrawContext, shown: Shown): void {
  const { grid, input } = shown;
  const [from, to] = [cellUnder(grid, { x: box.left, y: box.top }), cellUnder(grid, { x: box.right, y: box.bottom })];
  const range = { left: from.column, top: from.row, right: to.column + 1, bottom: to.row + 1 };
  const { drawn, stopped } = finderOf(shown)(input, range);
  const { width, height } = grid.cell;
  const isOutlined = Math.min(width, height) >= MIN_OUTLINED_CELL * pixel;
  const trace = (matches: readonly Match[], inset: number) => {
    context.beginPath();
    for (const { x, y } of matches.map((match) => cellOrigin(grid, match)))
      context.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
  };
  const stroke = (color: string, lineWidth: number) => {
    Object.assign(context, { strokeStyle: color, lineWidth: lineWidth * pixel, globalAlpha: 1 }).stroke();
  };
  trace(drawn, isOutlined ? 1.5 * pixel : 0);
  Object.assign(context, { fillStyle: theme.route, globalAlpha: isOutlined ? 0.25 : 0.7 }).fill();
  if (!isOutlined) return;
  stroke(theme.halo, 3);
  stroke(theme.route, 1.5);
  trace(stopped, Math.min(width, height) / 2 - 1.5 * pixel);
  stroke(theme.halo, 2);
  Object.assign(context, { fillStyle: theme.foreground }).fill();
}

export const matchesOverlay: Overlay = {
  id: 'rule-matches',
  order: 75,
  plane: 'data',
  painter(editor) {
    let shown: Shown | undefined;
    const lookOf = ({ input, chosen, grid }: Shown) => [input.setup, chosen, grid];
    return new PictureCache({
      follow(cache) {
        const before = shown;
        shown = editor.view.getState().tabs.dock === RULES_PANEL.id ? chosenMatches(editor) : undefined;
        if (!shown || !before) cache.clear();
        else if (!isEqual(lookOf(before), lookOf(shown))) cache.invalidateAll();
        else {
          const { input, grid, all } = shown;
          const reach = radiusOf({ ...input.setup, rules: all }) * Math.max(grid.cell.width, grid.cell.height);
          const changed = (['values', 'mask'] as const).flatMap((part) =>
            changedCells(before.input[part], input[part], grid.cell, grid.offset),
          );
          cache.invalidate(changed.map((box) => growBox(box, reach)));
        }
        return shown !== undefined;
      },
      paint: (drawing) => shown && paintMatches(drawing, shown),
    });
  },
};
