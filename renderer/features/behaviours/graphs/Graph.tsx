// The nodes, edges and canvas that state machines and decision trees share.
import '@xyflow/react/dist/base.css';
import './graphs.css';
import {
  Background,
  BaseEdge,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Panel,
  Position,
  ReactFlow,
  type ReactFlowProps,
  useConnection,
  useInternalNode,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import { type LucideIcon, Maximize } from 'lucide-react';
import { useEffect } from 'react';
import type { Point } from '../../../../core/geometry/point.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { curveBetween } from './curves.ts';
import { NODE } from './layout.ts';

export type Box = Node<{
  title: string;
  detail: string;
  icon?: LucideIcon;
  look?: 'quiet' | 'invalid';
  /** How many NPCs are in it now. */
  count?: number;
  isLit?: boolean;
}>;

/** `along` is the label's position from 0 to 1, and defaults to the middle. The arrow flashes when `flash` changes. */
export type Arrow = Edge<{ text: string; bend: number; along?: number; flash?: number; choose?(): void }>;

export function box(id: string, { x, y }: Point, data: Box['data'], more: Partial<Box> = {}): Box {
  const ariaLabel = `${data.title}${data.isLit ? ', live' : ''}`;
  return { id, type: 'box', position: { x, y }, data, ariaLabel, ...NODE, measured: NODE, ...more };
}

function BoxNode({ data: { title, detail, icon: Icon, look, count, isLit }, isConnectable }: NodeProps<Box>) {
  const isConnecting = useConnection(({ inProgress }) => inProgress);
  return (
    <div className="graph-box" data-look={look} data-lit={isLit} title={`${title}\n${detail}`}>
      <strong>
        {Icon && <Icon />}
        <span>{title}</span>
      </strong>
      {detail && <small>{detail}</small>}
      {Boolean(count) && <b>{count}</b>}
      <Handle type="source" position={Position.Right} isConnectable={isConnectable} data-shown={isConnectable} />
      <Handle type="target" position={Position.Left} isConnectableStart={false} data-open={isConnecting} />
    </div>
  );
}

function ArrowEdge({ source, target, data, selected }: EdgeProps<Arrow>) {
  const [from, to] = [useInternalNode(source), useInternalNode(target)];
  if (!from || !to || !data) return null;
  const { path, head, at } = curveBetween(from.position, to.position, data.bend);
  const middle = at(data.along ?? 0.5);
  return (
    <>
      <BaseEdge path={path} />
      <path className="graph-arrowhead" d={head} />
      {data.flash && <path key={data.flash} className="graph-flash" d={path} />}
      <EdgeLabelRenderer>
        <button
          type="button"
          className="graph-label nopan"
          tabIndex={-1}
          title={data.text}
          data-selected={selected}
          style={{ translate: `calc(${middle.x}px - 50%) calc(${middle.y}px - 50%)` }}
          onClick={data.choose}
        >
          {data.text}
        </button>
      </EdgeLabelRenderer>
    </>
  );
}

const [NODE_TYPES, EDGE_TYPES] = [{ box: BoxNode }, { arrow: ArrowEdge }];
const FIT = { padding: '16px', maxZoom: 1 } as const;

export function Graph({ fitKey, ...flow }: ReactFlowProps<Box, Arrow> & { fitKey: string }) {
  const { fitView } = useReactFlow();
  const size = useViewportStore(({ width, height }) => `${width} ${height}`);
  const framing = `${fitKey} ${size}`;
  useEffect(() => {
    if (framing) void fitView(FIT);
  }, [framing, fitView]);
  return (
    <ReactFlow
      {...flow}
      className="graph"
      tabIndex={-1}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      zIndexMode="manual"
      minZoom={0.25}
      maxZoom={1.5}
      zoomOnDoubleClick={false}
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      proOptions={{ hideAttribution: true }}
    >
      <Background gap={16} />
      <Panel position="bottom-right">
        <IconButton icon={Maximize} label="Fit the graph" side="top" onClick={() => fitView(FIT)} />
      </Panel>
    </ReactFlow>
  );
}
