import type { FolderListing, Opened, Overview, Preferences, Start } from '../../../core/protocol/calls.ts';
import type { ImportRule, Project } from '../../../core/scene/project.ts';
import type { Connection } from './connection.ts';
import { ProjectFiles } from './project-files.ts';

export interface OpenProject extends Omit<Opened, 'handle' | 'version' | 'origin'> {
  files: ProjectFiles;
}

/**
 * The editor's access to the machine: `new Host(new Connection(location))`. Failed calls reject with a HostError.
 */
export class Host {
  constructor(private readonly connection: Connection) {}

  /** The page's first call. */
  async start(): Promise<Omit<Start, 'opened'> & { opened: OpenProject | null }> {
    const start = await this.connection.call('start', {});
    return { ...start, opened: start.opened && this.withFiles(start.opened) };
  }

  overview(): Promise<Overview> {
    return this.connection.call('overview', {});
  }

  /** Opens a project folder, or imports a map as an untitled project. */
  async open(path: string | string[], rules?: ImportRule[]): Promise<OpenProject> {
    return this.withFiles(await this.connection.call('open', { path, rules }));
  }

  /** Reads maps to be looked at beside the open project. Close its files afterwards. Null for a project. */
  async previewImport(paths: string[], rules?: ImportRule[]): Promise<OpenProject | null> {
    const { opened } = await this.connection.call('previewImport', { paths, rules });
    return opened && this.withFiles(opened);
  }

  async openSample(name: string): Promise<OpenProject> {
    return this.withFiles(await this.connection.call('openSample', { name }));
  }

  /** Opens `project`, which has no images yet, as untitled. */
  async create(project: Project): Promise<OpenProject> {
    return this.withFiles(await this.connection.call('create', { project }));
  }

  /** Opens the work of a RecoveryOffer in place of whatever is open. It counts as unsaved. */
  async restore(id: string): Promise<OpenProject> {
    return this.withFiles(await this.connection.call('restore', { id }));
  }

  async discardRecovery(id: string): Promise<void> {
    await this.connection.call('discardRecovery', { id });
  }

  /** With no path, lists the folder of the latest project, or the working folder. `~` is the home folder. */
  listFolder(path?: string): Promise<FolderListing> {
    return this.connection.call('listFolder', { path });
  }

  /** Changes the given keys and keeps the rest. */
  async setPreferences(changes: Preferences): Promise<void> {
    await this.connection.call('setPreferences', { changes });
  }

  async forgetRecent(path: string): Promise<void> {
    await this.connection.call('forgetRecent', { path });
  }

  private withFiles({ handle, version, origin, ...opened }: Opened): OpenProject {
    return {
      ...opened,
      files: new ProjectFiles(this.connection, handle, origin, { version, project: opened.project }),
    };
  }
}
