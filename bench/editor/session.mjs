import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { installProbe } from './probe.mjs';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export function importMap(file) {
  const project = file.replace(/\.tmj$/, '');
  execFileSync(process.execPath, [CLI, 'import', file, '-o', project], { stdio: 'ignore' });
  return project;
}

async function printedUrl(host) {
  let output = '';
  for await (const chunk of host.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    const [, url] = output.match(/(http:\/\/\S+)\s/) ?? [];
    if (url) return url;
  }
  throw new Error(`polku edit stopped: ${output}`);
}

function driver(page) {
  const map = page.getByLabel('Map', { exact: true });
  const frames = (count) =>
    page.evaluate(async (left) => {
      for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
    }, count);
  const camera = async () => {
    const [x, y, zoom] = (await map.getAttribute('data-camera')).split(' ').map(Number);
    const box = await map.boundingBox();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    return { zoom, middle, onScreen: (at) => [middle[0] + (at[0] - x) * zoom, middle[1] + (at[1] - y) * zoom] };
  };
  return {
    page,
    map,
    frames,
    camera,
    /** Waits until the workers have answered everything. */
    async settle() {
      await frames(3);
      await page.waitForFunction(() => probe.asks.every(({ answered }) => answered));
      await frames(3);
    },
    /** Fits the scene, then zooms in on its middle until a map unit is at least `least` pixels. */
    async zoomTo(least) {
      if (!least || (await camera()).zoom >= 2 * least) await page.keyboard.press('Control+/');
      while ((await camera()).zoom < least) await page.keyboard.press('Control+=');
      await frames(20);
    },
  };
}

/** Opens a project with `polku edit`, and gives `use` the page and the seconds until the map and the mesh showed. */
export async function withEditor(browser, project, use) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbe);
  const started = performance.now();
  const seconds = () => (performance.now() - started) / 1000;
  const env = { ...process.env, POLKU_HOME: path.join(project, '..', 'home') };
  const host = spawn(process.execPath, [CLI, 'edit', project, '--browser', '--no-open', '--port', '0'], { env });
  const exited = once(host, 'exit');
  try {
    await page.goto(await printedUrl(host));
    const editor = driver(page);
    await editor.map.waitFor();
    await editor.frames(2);
    const shown = seconds();
    await page.waitForFunction(() =>
      probe.asks.some(({ name, answered, unfinished }) => name === 'meshChanges' && answered && !unfinished),
    );
    return await use(editor, { shown, baked: seconds() });
  } finally {
    await page.close();
    host.kill();
    await exited;
  }
}
