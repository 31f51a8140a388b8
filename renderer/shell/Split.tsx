import { Group, type GroupProps, type Layout, Separator } from 'react-resizable-panels';
import type { Json } from '../../core/scene/properties.ts';
import { useEditor } from '../kernel/context.ts';

function layoutIn(stored: Json | undefined): Layout | undefined {
  const sizes = Object.entries(stored ?? {}).filter((entry): entry is [string, number] => typeof entry[1] === 'number');
  return sizes.length ? Object.fromEntries(sizes) : undefined;
}

/** Resizable panels whose sizes are remembered under `name`. */
export function Split({ name, ...rest }: { name: string } & Pick<GroupProps, 'orientation' | 'groupRef' | 'children'>) {
  const { preferences } = useEditor();
  const key = `layout.${name}`;
  return (
    <Group
      {...rest}
      defaultLayout={layoutIn(preferences.getState()[key])}
      onLayoutChanged={(layout, { isUserInteraction }) => isUserInteraction && preferences.set(key, layout)}
    />
  );
}

export function Divider() {
  return <Separator className="divider" aria-label="Resize panels" />;
}
