import type { Scene, WorldPosition } from '../../../core/scene/project.ts';
import { CheckboxField, NumberField, TextField } from '../../ui/fields.tsx';

const DEEPEST = 1000;

/** To the right of the last scene that has a place, so that the two touch. */
function nextPlace(scene: Scene, scenes: readonly Scene[]): WorldPosition {
  const last = scenes.findLast(({ id, worldPosition }) => worldPosition && id !== scene.id);
  if (!last?.worldPosition) return { world: 'World', x: 0, y: 0, depth: 0 };
  const { x, y } = last.worldPosition;
  return {
    ...last.worldPosition,
    x: x + last.bounds.right - scene.bounds.left,
    y: y + last.bounds.top - scene.bounds.top,
  };
}

interface WorldFieldsProps {
  scene: Scene;
  scenes: readonly Scene[];
  onChange(position: WorldPosition | undefined): void;
}

export function WorldFields({ scene, scenes, onChange }: WorldFieldsProps) {
  const position = scene.worldPosition;
  return (
    <>
      <CheckboxField
        label="In a world"
        value={position !== undefined}
        onCommit={(isPlaced) => onChange(isPlaced ? nextPlace(scene, scenes) : undefined)}
      />
      {position && (
        <div className="scene-pair">
          <TextField
            label="World"
            value={position.world}
            onCommit={(world) => onChange({ ...position, world: world.trim() })}
          />
          <NumberField
            label="Depth"
            whole
            min={-DEEPEST}
            max={DEEPEST}
            value={position.depth}
            onCommit={(depth) => onChange({ ...position, depth })}
          />
          <NumberField label="World X" unit="px" value={position.x} onCommit={(x) => onChange({ ...position, x })} />
          <NumberField label="World Y" unit="px" value={position.y} onCommit={(y) => onChange({ ...position, y })} />
        </div>
      )}
    </>
  );
}
