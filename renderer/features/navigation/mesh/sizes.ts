import { CircleDot } from 'lucide-react';
import { flies } from '../../../../core/scene/agent-types.ts';
import type { AgentType } from '../../../../core/scene/project.ts';
import { PictureCache } from '../../../canvas/picture-cache.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { currentAgent, currentProject } from '../../../kernel/view/current.ts';
import { meshAnalysisOf } from '../mesh-analysis.ts';
import { NO_PICTURES } from '../pictures.ts';
import { changedBoxes } from './changed-boxes.ts';
import { chunkPathsBy, picturesIn } from './chunk-paths.ts';
import type { MeshViewEntry } from './mesh-view.ts';

const OPACITY = 0.72;

const pathsOf = chunkPathsBy(({ polygonArea }, polygon) => polygonArea[polygon]);

/** Agent types by radius, smallest first. Colours run from red for tight ground to blue for open ground. */
function bands(agentTypes: readonly AgentType[]) {
  const radii = [...new Set(agentTypes.map(({ radius }) => radius))].sort((a, b) => a - b);
  return radii.map((radius, index) => {
    const share = radii.length > 1 ? index / (radii.length - 1) : 1;
    // Yellow is in the middle, because its lightness differs most from both red and blue.
    const hue = share <= 0.5 ? -10 + 120 * share : 50 + 330 * (share - 0.5);
    return { radius, color: `hsl(${hue} 92% 58%)`, agents: agentTypes.filter((agent) => agent.radius === radius) };
  });
}

const sizesOf = (editor: Editor) => ({
  sizes: meshAnalysisOf(editor).getState().sizes,
  agentTypes: currentProject(editor).agentTypes,
  surfaces: currentProject(editor).surfaces,
  chosen: currentAgent(editor),
});

/** Compares fliers only with fliers, and walkers with walkers. A flier's mesh would cover the walkers' walls. */
function compared({ agentTypes, surfaces, chosen }: ReturnType<typeof sizesOf>): AgentType[] {
  const wantsFliers = chosen !== undefined && flies(chosen, surfaces);
  return agentTypes.filter((agent) => flies(agent, surfaces) === wantsFliers);
}

/** Colours ground by the largest body whose centre can be there. */
export const sizesView: MeshViewEntry = {
  title: 'Body sizes',
  icon: CircleDot,
  dimsArt: true,
  inputs: (editor) => Object.values(sizesOf(editor)),
  painter(editor) {
    let shown = sizesOf(editor);
    const meshOf = ({ sizes }: typeof shown, { id }: AgentType) => sizes?.get(id) ?? NO_PICTURES;
    // Painted opaque, so that a larger body hides a smaller one. The opacity is applied to the result.
    return new PictureCache({
      opacity: OPACITY,
      follow(cache) {
        const before = shown;
        shown = sizesOf(editor);
        if (
          shown.agentTypes !== before.agentTypes ||
          shown.surfaces !== before.surfaces ||
          shown.chosen !== before.chosen
        )
          cache.invalidateAll();
        for (const agent of compared(shown))
          cache.invalidate(changedBoxes(meshOf(before, agent), meshOf(shown, agent)));
        return shown.sizes !== null;
      },
      paint(drawing) {
        for (const { color, agents } of bands(compared(shown))) {
          const band = new Path2D();
          for (const agent of agents) {
            for (const [, picture] of picturesIn(drawing, meshOf(shown, agent))) {
              for (const [area, { ground }] of pathsOf(picture))
                if (!agent.forbiddenAreas.includes(area)) band.addPath(ground);
            }
          }
          drawing.context.fillStyle = color;
          drawing.context.fill(band);
        }
      },
    });
  },
  legend: (editor) =>
    bands(compared(sizesOf(editor))).map(({ radius, color, agents }) => ({
      label: `${agents.map(({ name }) => name).join(', ')} · radius ${radius}`,
      color,
    })),
};
