import fs from 'node:fs';
import path from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

function usualPlaces({ PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': olderPrograms, LOCALAPPDATA }) {
  const onWindows = [PROGRAMFILES, olderPrograms, LOCALAPPDATA].filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => PATH.split(path.delimiter).map((folder) => path.resolve(folder, command))),
    ...['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap((program) =>
      onWindows.map((folder) => path.join(folder, program)),
    ),
  ];
}

/** The browser that CHROMIUM names, else the system's, else Playwright's own. Undefined when there is none. */
export async function findChromium() {
  if (process.env.CHROMIUM) return fs.existsSync(process.env.CHROMIUM) ? process.env.CHROMIUM : undefined;
  const { chromium } = await import('@playwright/test');
  return [...usualPlaces(process.env), chromium.executablePath()].find((file) =>
    fs.statSync(file, { throwIfNoEntry: false })?.isFile(),
  );
}
