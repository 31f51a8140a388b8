import { useState } from 'react';
import type { Scene } from '../../../../core/scene/project.ts';
import { FilterField } from '../../../ui/FilterField.tsx';
import { Section } from '../../../ui/layout.tsx';
import { filterScenes } from '../../scenes/index.ts';
import { type Reveals, SceneLinks } from './SceneLinks.tsx';

export function FindScene({ scenes, onReveal }: Reveals & { scenes: readonly Scene[] }) {
  const [text, setText] = useState('');
  const found = text.trim() ? filterScenes(scenes, text) : [];
  function reveal(sceneId: number): void {
    setText('');
    onReveal(sceneId);
  }
  return (
    <Section>
      <FilterField
        label="Find a scene"
        value={text}
        onChange={setText}
        onEnter={() => found.length && reveal(found[0].id)}
      />
      <SceneLinks label="Scenes found" links={found} onReveal={reveal} />
      {text.trim() && !found.length && <p className="note">No scene matches.</p>}
    </Section>
  );
}
