import { createStore } from 'zustand/vanilla';
import type { Preferences } from '../../core/protocol/calls.ts';
import type { Json } from '../../core/scene/properties.ts';
import type { Host } from './host/host.ts';
import type { Notices } from './notices.ts';

export type PreferenceStore = ReturnType<typeof createPreferences>;

/** What the host remembers between runs. The file may be edited by hand, so check a value's type on reading it. */
export function createPreferences(host: Host, initial: Preferences, notices: Notices) {
  const store = createStore<Preferences>()(() => initial);
  return {
    ...store,
    set(key: string, value: Json): void {
      if (JSON.stringify(value) === JSON.stringify(store.getState()[key])) return;
      store.setState({ [key]: value });
      host.setPreferences({ [key]: value }).catch((error) => notices.fail('A preference could not be kept', error));
    },
  };
}
