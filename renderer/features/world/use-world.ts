import { useMemo } from 'react';
import { useEditorState } from '../../kernel/context.ts';
import { currentAgent, currentProject } from '../../kernel/view/current.ts';
import { connectionsOf, deadEndsOf } from './connections.ts';
import { layOutWorld } from './layout/layout.ts';
import type { OpenEdge } from './queries/crossings.ts';
import { useWorldQuery } from './use-world-query.ts';

const NO_EDGES: OpenEdge[] = [];

export type World = ReturnType<typeof useWorld>;

/** All that the world view shows of the document. `startId` is the scene from which others count as reached. */
export function useWorld(startId: number | null) {
  const [scenes, agent] = useEditorState((editor) => [currentProject(editor).scenes, currentAgent(editor)] as const);
  const connections = useMemo(() => connectionsOf(scenes), [scenes]);
  const layout = useMemo(() => layOutWorld(scenes, connections), [scenes, connections]);
  const hasJoins = scenes.some(({ joins }) => joins);
  const crossings = useWorldQuery('crossings', agent && hasJoins ? { agent: agent.name } : null);
  const openEdges = crossings.answer ?? NO_EDGES;
  // Until the worker has looked, a join is taken to be open, so that no scene is marked for a moment.
  const isChecked = crossings.answer !== null && !crossings.isBusy;
  const deadEnds = useMemo(() => {
    const joins = scenes.flatMap(({ id, joins: own = [] }) => own.map((to) => ({ from: id, to: Number(to) })));
    const teleports = connections.map(({ from, to }) => ({ from: from.id, to: to.id }));
    return deadEndsOf(scenes, [...teleports, ...(isChecked ? openEdges : joins)], startId);
  }, [scenes, connections, openEdges, isChecked, startId]);
  return { scenes, agent, connections, layout, openEdges, isChecked, deadEnds, error: crossings.error };
}
