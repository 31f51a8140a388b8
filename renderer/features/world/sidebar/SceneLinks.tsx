import type { ReactNode } from 'react';
import { List, ListRow } from '../../../ui/List.tsx';

export interface SceneLink {
  id: number;
  name: string;
  /** Needed where a scene is listed twice. */
  key?: string;
  icon?: ReactNode;
  detail?: string;
  actions?: ReactNode;
}

export interface Reveals {
  /** Chooses a scene and brings it into view. */
  onReveal(sceneId: number): void;
}

export function SceneLinks({ label, links, onReveal }: Reveals & { label: string; links: readonly SceneLink[] }) {
  if (!links.length) return null;
  return (
    <List label={label}>
      {links.map(({ id, key = id, name, icon, detail, actions }) => (
        <ListRow key={key} {...{ name, icon, detail, actions }} onSelect={() => onReveal(id)} />
      ))}
    </List>
  );
}
