// Renders resources/icons/icon.svg to the PNG from which electron-builder makes every system's icon.
import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.mjs';
import { inRoot } from './run.mjs';

const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`<body style="margin: 0">${fs.readFileSync(inRoot('resources/icons/icon.svg'), 'utf8')}`);
await page.screenshot({ path: inRoot('resources/icons/icon.png'), omitBackground: true });
await browser.close();
