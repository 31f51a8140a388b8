import * as z from 'zod';
import { joinPath } from '../../core/formats/paths.ts';
import type { Preferences, RecentProject } from '../../core/protocol/calls.ts';
import { ifPossible, statOf } from '../disk/disk.ts';
import { readStateFile, writeStateFile } from './state-file.ts';

const MOST_RECENT = 12;

export const preferences: z.ZodType<Preferences> = z.record(z.string(), z.json());
const recentProjects = z.array(z.object({ name: z.string(), path: z.string(), time: z.number() }));

/** Read afresh each time, since several editors may be running. */
export class Settings {
  private readonly preferencesFile: string;
  private readonly recentFile: string;

  constructor(home: string) {
    this.preferencesFile = joinPath(home, 'preferences.json');
    this.recentFile = joinPath(home, 'recent.json');
  }

  preferences(): Preferences {
    return readStateFile(this.preferencesFile, preferences) ?? {};
  }

  setPreferences(changes: Preferences): void {
    writeStateFile(this.preferencesFile, { ...this.preferences(), ...changes });
  }

  /** Newest first, without those that are gone. */
  recent(): RecentProject[] {
    return this.storedRecent().filter(({ path }) => ifPossible(() => statOf(path)));
  }

  addRecent(name: string, path: string): void {
    const recent = [{ name, path, time: Date.now() }, ...this.recent().filter((each) => each.path !== path)];
    ifPossible(() => writeStateFile(this.recentFile, recent.slice(0, MOST_RECENT)));
  }

  forgetRecent(path: string): void {
    writeStateFile(
      this.recentFile,
      this.storedRecent().filter((each) => each.path !== path),
    );
  }

  private storedRecent(): RecentProject[] {
    return readStateFile(this.recentFile, recentProjects) ?? [];
  }
}
