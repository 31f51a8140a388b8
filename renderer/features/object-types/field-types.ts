import { Hash, Link2, List, type LucideIcon, MapPin, Palette, ToggleLeft, Type } from 'lucide-react';
import { type Definitions, enumOf } from '../../../core/scene/object-types/object-type.ts';
import type { TypeField } from '../../../core/scene/object-types/type-field.ts';

/** In the order that the editor offers them. */
export const FIELD_TYPES: Record<TypeField['type'], { label: string; icon: LucideIcon }> = {
  number: { label: 'Number', icon: Hash },
  text: { label: 'Text', icon: Type },
  flag: { label: 'Flag', icon: ToggleLeft },
  color: { label: 'Colour', icon: Palette },
  point: { label: 'Point', icon: MapPin },
  reference: { label: 'Reference', icon: Link2 },
  enum: { label: 'Enum', icon: List },
};

/** Such as "Number" or "Item list". */
export function fieldSummary(project: Definitions, field: TypeField): string {
  const held = enumOf(project, field)?.name ?? FIELD_TYPES[field.type].label;
  return field.list ? `${held} list` : held;
}
