import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { movingVertices, objectVertices, selectedVertices, selectVertices, vertexKey } from '../vertex-selection.ts';
import type { Binding } from './binding.ts';

/** Coordinate fields for the selected vertices, and buttons that step through the vertices. */
export function VertexFields({ binding: { selected, edit } }: { binding: Binding }) {
  const editor = useEditor();
  const [toolId] = useEditorState(({ tools, view }) => [tools.getState().toolId, view.getState().vertices] as const);
  const all = toolId === 'vertex' ? selected.flatMap(objectVertices) : [];
  if (!all.length) return null;
  const chosen = selectedVertices(editor);
  const index = chosen.length ? all.findIndex((vertex) => vertexKey(vertex) === vertexKey(chosen[0])) : -1;
  const choose = (next: number) => selectVertices(editor, [all[(next + all.length) % all.length]]);
  const title = chosen.length > 1 ? `${chosen.length} vertices` : `Vertex ${index + 1} of ${all.length}`;
  return (
    <Section
      title={chosen.length ? title : `${all.length} vertices`}
      actions={
        <>
          <IconButton icon={ChevronLeft} label="Previous vertex" onClick={() => choose(Math.max(0, index) - 1)} />
          <IconButton icon={ChevronRight} label="Next vertex" onClick={() => choose(index + 1)} />
        </>
      }
    >
      {chosen.length ? (
        (['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={`Vertex ${axis.toUpperCase()}`}
            unit="px"
            value={chosen[0].at[axis]}
            mixed={chosen.some(({ at }) => at[axis] !== chosen[0].at[axis])}
            onCommit={(value) =>
              edit(
                'Move vertex',
                movingVertices(chosen, (at) => ({ ...at, [axis]: value })),
              )
            }
          />
        ))
      ) : (
        <p className="note">Select one to type its place.</p>
      )}
    </Section>
  );
}
