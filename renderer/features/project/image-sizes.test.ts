import { expect, test } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { newTileset } from '../../../core/scene/defaults.ts';
import { isDirty } from '../../kernel/document/document.ts';
import { starterProject } from '../../kernel/document/starter.ts';
import { createEditorStores } from '../../kernel/view/current.ts';
import { followImageSizes } from './image-sizes.ts';

test('an image that is resized on disk is no step in the history, and has its new size at every step', () => {
  const stores = createEditorStores(starterProject());
  const { document, notices } = stores;
  const pictures = createStore(() => ({ width: 32, height: 32 }));
  followImageSizes({ ...stores, images: { subscribe: pictures.subscribe, peek: () => pictures.getState() } });
  const tileset = { ...newTileset(1, 'Sheet', 16, 16), image: { path: 'images/sheet.png', width: 32, height: 32 } };
  document.edit('Add tileset', (project) => ({ ...project, tilesets: [tileset] }));
  document.markSaved(document.getState().revision);
  document.edit('Rename', (project) => ({ ...project, name: 'Renamed' }));
  document.undo();

  pictures.setState({ width: 64 });
  const state = () => {
    const { name, tilesets } = document.getState().project;
    return [name, tilesets[0]?.image.width];
  };
  expect([...state(), isDirty(document.getState())]).toEqual(['Untitled', 64, true]);
  document.undo();
  expect(state()).toEqual(['Untitled', undefined]);
  document.redo();
  document.redo();
  expect(state()).toEqual(['Renamed', 64]);
  expect(notices.getState().log.map(({ title }) => title)).toEqual(['sheet.png is now 64 × 32']);
});
