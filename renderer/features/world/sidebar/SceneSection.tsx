import { ArrowLeft, ArrowLeftRight, ArrowRight } from 'lucide-react';
import type { Scene } from '../../../../core/scene/project.ts';
import { isJoinedTo, sharedEdge } from '../../../../core/scene/world.ts';
import { useEditor } from '../../../kernel/context.ts';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { areJoined, setJoined } from '../joins.ts';
import type { World } from '../use-world.ts';
import { type Reveals, type SceneLink, SceneLinks } from './SceneLinks.tsx';

function teleportLinks({ connections }: World, scene: Scene): SceneLink[] {
  const outward = connections.flatMap(({ from, to }) => (from === scene ? [to] : []));
  const inward = connections.flatMap(({ from, to }) => (to === scene ? [from] : []));
  return [...new Set([...outward, ...inward])].map((other) => {
    const { id, name } = other;
    if (!outward.includes(other)) return { id, name, icon: <ArrowLeft />, detail: 'only from' };
    if (!inward.includes(other)) return { id, name, icon: <ArrowRight />, detail: 'only to' };
    return { id, name, icon: <ArrowLeftRight /> };
  });
}

interface SceneSectionProps extends Reveals {
  world: World;
  scene: Scene;
  onOpen(sceneId: number): void;
}

export function SceneSection({ world, scene, onReveal, onOpen }: SceneSectionProps) {
  const editor = useEditor();
  const neighbours = world.scenes.flatMap((other): SceneLink[] => {
    const edge = sharedEdge(scene, other);
    if (!edge && !isJoinedTo(scene, other)) return [];
    const isJoined = !edge || areJoined(scene, other);
    const isShut =
      isJoined && world.isChecked && !world.openEdges.some(({ from, to }) => from === scene.id && to === other.id);
    const actions = (
      <Button
        data-lasting
        aria-label={isJoined ? `Separate from ${other.name}` : `Join to ${other.name}`}
        onClick={() => setJoined(editor, [[scene.id, other.id]], !isJoined)}
      >
        {isJoined ? 'Separate' : 'Join'}
      </Button>
    );
    return [{ id: other.id, name: other.name, actions, detail: !edge ? 'apart' : isShut ? 'no opening' : edge.side }];
  });
  const teleports = teleportLinks(world, scene);
  return (
    <Section title={scene.name} actions={<Button onClick={() => onOpen(scene.id)}>Open scene</Button>}>
      {neighbours.length > 0 && <p className="note">Touches</p>}
      <SceneLinks label="Scenes that it touches" links={neighbours} onReveal={onReveal} />
      {teleports.length > 0 && <p className="note">Teleports</p>}
      <SceneLinks label="Scenes by teleport" links={teleports} onReveal={onReveal} />
      {!neighbours.length && !teleports.length && (
        <p className="note">It touches no scene, and no teleport ties it to one.</p>
      )}
    </Section>
  );
}
