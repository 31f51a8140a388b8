import './navigation.css';
import { useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import type { Editor } from '../../kernel/editor.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { formatCount, formatMilliseconds } from '../../ui/format.ts';
import { Figures, Section } from '../../ui/layout.tsx';
import { NoticeText } from '../../ui/NoticeText.tsx';
import { AgentChoice } from './NavigationPanel.tsx';
import { navigationOf } from './navigation.ts';
import { navigationView } from './view.ts';

const isUnfinished = (editor: Editor) =>
  navigationOf(editor).getState().progress !== null || navigationView(editor).getState().bakeCancelled;

function BakeProgress() {
  const progress = useEditorState((editor) => navigationOf(editor).getState().progress);
  return (
    <div className="bake-progress">
      {progress ? (
        <>
          Baking
          <progress aria-label="Bake progress" value={progress.done} max={progress.total} />
          <CommandButton id="bake.cancel" tone="plain" />
        </>
      ) : (
        <>
          <span className="note">The navmesh is not baked.</span>
          <CommandButton id="bake.resume" tone="plain" />
        </>
      )}
    </div>
  );
}

/** Shows a long or cancelled bake over the map, unless the Bake panel is showing it. */
export function BakeWidget() {
  const isShown = useEditorState(
    (editor) => isUnfinished(editor) && editor.view.getState().tabs[bakePanel.slot] !== bakePanel.id,
  );
  return (
    isShown && (
      <div className="map-widget bake-widget">
        <BakeProgress />
      </div>
    )
  );
}

function Bake() {
  const bake = useEditorState((editor) => navigationOf(editor).getState().bake);
  const error = useEditorState((editor) => navigationOf(editor).getState().error);
  const unfinished = useEditorState(isUnfinished);
  const figures = {
    Polygons: bake ? formatCount(bake.polygonCount) : '–',
    Regions: bake ? formatCount(bake.regionCount) : '–',
    'Last bake': bake ? formatMilliseconds(bake.milliseconds) : '–',
  };
  return (
    <Section>
      <AgentChoice />
      {error ? (
        <NoticeText tone="error" title="The scene could not be baked" details={[error]} />
      ) : (
        <Figures figures={figures} />
      )}
      {unfinished && <BakeProgress />}
      {bake && !unfinished && (
        <p className="note">
          The last bake changed {formatCount(bake.changedChunks)} of {formatCount(bake.chunkCount)}{' '}
          {bake.chunkCount === 1 ? 'chunk' : 'chunks'}.
        </p>
      )}
    </Section>
  );
}

export const bakePanel: PanelEntry = { id: 'bake', order: 50, title: 'Bake', slot: 'right-top', Content: Bake };
