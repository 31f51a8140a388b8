import { useEditor } from '../kernel/context.ts';
import type { Widget } from '../kernel/feature.ts';

export function Widgets({ location }: Pick<Widget, 'location'>) {
  return useEditor().contributions.widgets.map(
    (widget) => widget.location === location && <widget.Content key={widget.id} />,
  );
}
