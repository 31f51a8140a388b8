import { useEditor } from '../kernel/context.ts';
import type { Widget } from '../kernel/feature.ts';

export function Widgets({ place }: Pick<Widget, 'place'>) {
  return useEditor().contributions.widgets.map(
    (widget) => widget.place === place && <widget.Content key={widget.id} />,
  );
}
