import './legend.css';
import { ChevronUp } from 'lucide-react';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { isShown } from '../../../kernel/overlays/overlay.ts';
import { Button } from '../../../ui/Button.tsx';
import { Swatch } from '../../../ui/layout.tsx';
import { currentMeshView, meshOverlay } from './mesh-overlay.ts';
import { MESH_VIEW_IDS } from './mesh-views.ts';

const VIEW_COMMANDS = MESH_VIEW_IDS.map((id) => `mesh.${id}`);
const MAX_ENTRIES = 12;

/** Separate from the menu, because it renders again after each rebake. */
function Entries() {
  const editor = useEditor();
  useEditorState(() => [currentMeshView(editor), ...currentMeshView(editor).inputs(editor)]);
  const entries = currentMeshView(editor).legend(editor);
  if (!entries.length) return null;
  return (
    <ul aria-label="Legend">
      {entries.slice(0, MAX_ENTRIES).map(({ label, color, mark }) => (
        <li key={label + color} data-mark={mark}>
          <Swatch color={color} />
          <span className="legend-label">{label}</span>
        </li>
      ))}
      {entries.length > MAX_ENTRIES && <li className="note">and {entries.length - MAX_ENTRIES} more</li>}
    </ul>
  );
}

function MeshLegend() {
  const { title, icon } = useEditorState(currentMeshView);
  return (
    <div className="map-widget legend">
      <DropMenu items={VIEW_COMMANDS}>
        <Button icon={icon} tone="quiet" aria-label={`Navmesh colours: ${title}`}>
          {title}
          <ChevronUp />
        </Button>
      </DropMenu>
      <Entries />
    </div>
  );
}

/** Says what the navmesh's colours mean, and switches among its views. */
export function Legend() {
  return useEditorState(({ view }) => isShown(meshOverlay, view.getState())) && <MeshLegend />;
}
