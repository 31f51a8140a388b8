import type { Scene } from '../../../../core/scene/project.ts';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import type { World } from '../use-world.ts';
import { type Reveals, SceneLinks } from './SceneLinks.tsx';

const MARKS = [
  { kind: 'unreached', title: 'Cannot be reached' },
  { kind: 'exitless', title: 'Cannot be left' },
] as const;

interface DeadEndsSectionProps extends Reveals {
  world: World;
  chosen: Scene;
  startId: number | null;
  onStart(sceneId: number | null): void;
}

export function DeadEndsSection({
  world: { scenes, deadEnds },
  chosen,
  startId,
  onStart,
  onReveal,
}: DeadEndsSectionProps) {
  const starts = scenes.filter(({ id }, index) => index === 0 || id === chosen.id || id === startId);
  const options = [{ value: null, label: 'Any scene' }, ...starts.map(({ id, name }) => ({ value: id, label: name }))];
  return (
    <Section title="Dead ends">
      <SelectField label="Start in" value={startId} options={options} onCommit={onStart} />
      {MARKS.map(({ kind, title }) => (
        <details key={kind} className="world-mark" data-kind={kind}>
          <summary>
            {title} <span className="badge">{deadEnds[kind].size}</span>
          </summary>
          <SceneLinks label={title} links={scenes.filter(({ id }) => deadEnds[kind].has(id))} onReveal={onReveal} />
        </details>
      ))}
    </Section>
  );
}
