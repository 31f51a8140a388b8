import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { absolutePath } from './disk.ts';

/** This file lies two folders below the package's root, both as source and when built. */
export const PACKAGE_FOLDER = absolutePath(path.join(path.dirname(fileURLToPath(import.meta.url)), '..', '..'));

export interface Installation {
  /** The built editor. */
  editor: string;
  samples: string;
  /** The user's preferences, recent projects and untitled unsaved work. */
  home: string;
}

export function homeFolder(environment: NodeJS.ProcessEnv, platform: NodeJS.Platform, userHome: string): string {
  if (environment.POLKU_HOME) return environment.POLKU_HOME;
  if (platform === 'win32') return `${environment.APPDATA || `${userHome}/AppData/Roaming`}/Polku`;
  if (platform === 'darwin') return `${userHome}/Library/Application Support/Polku`;
  return `${environment.XDG_CONFIG_HOME || `${userHome}/.config`}/polku`;
}

export function thisInstallation(): Installation {
  return {
    editor: `${PACKAGE_FOLDER}/dist/renderer`,
    samples: `${PACKAGE_FOLDER}/resources/samples`,
    home: absolutePath(homeFolder(process.env, process.platform, os.homedir())),
  };
}
