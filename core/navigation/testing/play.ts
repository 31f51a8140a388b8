// Opens test scenes as a game gets them, and compares answers.
import { bakeProject } from '../../bake/bake-project.ts';
import { projectOf, room } from '../../bake/testing/scenes.ts';
import { writePack } from '../../pack/write.ts';
import { loadPack } from '../../runtime/load-pack.ts';
import { newAgentType } from '../../scene/defaults.ts';
import { withIndexes } from './with-indexes.ts';

export const exported = (project) => writePack(withIndexes(bakeProject({ project, images: new Map(), warnings: [] })));
export const packOf = (project) => loadPack(exported(project));

/** The project's one agent type is called "body". */
export const withBody = (project, radius, more = {}) => ({
  ...project,
  agentTypes: [{ ...newAgentType(1, 'body', radius), ...more }],
});

export const navigatorIn = (project, radius, more) =>
  packOf(withBody(project, radius, more))
    .scene()
    .navigator('body');
export const level = (width, height, figures, options) => projectOf(room(width, height, figures, options));
export const linksTaken = (path) => path.points.flatMap(({ link }) => link ?? []);
