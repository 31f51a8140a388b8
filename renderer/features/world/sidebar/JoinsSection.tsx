import { useMemo } from 'react';
import { sharedEdge } from '../../../../core/scene/world.ts';
import { useEditor } from '../../../kernel/context.ts';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { joinablePairs, joinedPairs, setJoined } from '../joins.ts';
import type { World } from '../use-world.ts';
import { type Reveals, SceneLinks } from './SceneLinks.tsx';

export function JoinsSection({ world: { scenes, error }, onReveal }: Reveals & { world: World }) {
  const editor = useEditor();
  const [joinable, joined] = useMemo(() => [joinablePairs(scenes), joinedPairs(scenes)] as const, [scenes]);
  if (!joinable.length && !joined.length) return null;
  const apart = joined
    .filter(([scene, other]) => !sharedEdge(scene, other))
    .map(([{ id, name }, other]) => ({ id, key: `${id} ${other.id}`, name, detail: other.name }));
  const joinedIds = joined.map(([scene, other]) => [scene.id, other.id] as const);
  return (
    <Section title="Shared edges">
      <p className="note" role="status" aria-label="Join summary">
        {joined.length - apart.length} of {joined.length - apart.length + joinable.length} joined. Bodies cross a joined
        edge where it is thick and green.
      </p>
      <div className="button-row">
        <Button disabled={!joinable.length} onClick={() => setJoined(editor, joinable, true)}>
          Join all that touch
        </Button>
        <Button disabled={!joined.length} onClick={() => setJoined(editor, joinedIds, false)}>
          Separate all
        </Button>
      </div>
      {apart.length > 0 && <p className="error">These are joined but no longer touch, so nothing can cross:</p>}
      <SceneLinks label="Joined scenes that are apart" links={apart} onReveal={onReveal} />
      {error && <p className="error">{error}</p>}
    </Section>
  );
}
