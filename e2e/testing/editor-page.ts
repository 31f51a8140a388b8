import fs from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';

type MapPoint = readonly [x: number, y: number];

const pictureFile = (name: string) => path.join(process.env.POLKU_SCREENSHOTS ?? test.info().outputDir, name);

/** Drives the editor as a user would. Points are in map units. */
export class EditorPage {
  constructor(readonly page: Page) {}

  /** A control or readout, by its exact accessible name. */
  named(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  get map() {
    return this.named('Map');
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Control+', 'ControlOrMeta+'));
  }

  /** Runs a command through the palette. */
  async command(label: string) {
    await this.press('Control+K');
    await this.page.getByPlaceholder('Search commands').fill(label);
    await this.page
      .getByRole('option')
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .click();
  }

  async fill(field: string, text: string) {
    await this.named(field).fill(text);
    await this.press('Enter');
  }

  async select(field: string, option: string | RegExp) {
    await this.page.getByRole('combobox', { name: field, exact: true }).click();
    await this.page.getByRole('option', { name: option }).click();
  }

  /** Picks from the menu that a button drops. */
  async choose(button: string, item: string) {
    await this.button(button).click();
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  /** Answers the open file dialog. */
  async choosePath(file: string) {
    const dialog = this.page.getByRole('dialog');
    await expect(dialog.getByLabel('Folder', { exact: true })).not.toHaveValue('');
    await dialog.getByLabel('Name', { exact: true }).fill(file);
    await this.press('Enter');
  }

  /** Drags from one tile to another, each a column and a row, on the sheet of that name. */
  async dragTiles(name: string, from: MapPoint, to: MapPoint) {
    const sheet = this.named(name).getByRole('option');
    const middleOf = (tile: MapPoint) =>
      sheet.evaluate(
        ({ clientWidth, clientHeight, dataset }, [across, down]) => ({
          x: ((across + 0.5) * clientWidth) / Number(dataset.columns),
          y: ((down + 0.5) * clientHeight) / Number(dataset.rows),
        }),
        tile,
      );
    await sheet.dragTo(sheet, { sourcePosition: await middleOf(from), targetPosition: await middleOf(to) });
  }

  async chooseTile(column: number, row: number) {
    await this.dragTiles('Tile palette', [column, row], [column, row]);
  }

  /** Where a point of the map is in the window. */
  async onScreen([x, y]: MapPoint): Promise<[number, number]> {
    await this.frames(2);
    const { box, camera } = await this.map.evaluate((map) => ({
      box: map.getBoundingClientRect().toJSON(),
      camera: map.dataset.camera.split(' ').map(Number),
    }));
    const [centreX, centreY, zoom] = camera;
    const [across, down] = [(x - centreX) * zoom, (y - centreY) * zoom];
    expect(Math.abs(across) < box.width / 2 && Math.abs(down) < box.height / 2, `${x}, ${y} is in view`).toBe(true);
    return [box.x + box.width / 2 + across, box.y + box.height / 2 + down];
  }

  async hover(point: MapPoint) {
    await this.page.mouse.move(...(await this.onScreen(point)));
  }

  async click(...points: MapPoint[]) {
    for (const point of points) await this.page.mouse.click(...(await this.onScreen(point)));
  }

  async drag(points: MapPoint[], { button = 'left', release = true } = {}) {
    await this.hover(points[0]);
    await this.page.mouse.down({ button });
    for (const point of points.slice(1)) await this.page.mouse.move(...(await this.onScreen(point)), { steps: 4 });
    if (release) await this.page.mouse.up({ button });
  }

  async previewRoute(start: MapPoint, goal: MapPoint) {
    await this.press('n');
    await this.click(start, goal);
  }

  /** Waits for the previewed route to have this length, give or take `slack`. */
  async expectRoute(length: number, slack = 3) {
    await expect(async () => {
      const summary = await this.named('Route summary').innerText();
      expect(Math.abs(Number.parseFloat(summary) - length), `"${summary}" against ${length}`).toBeLessThanOrEqual(
        slack,
      );
    }).toPass({ timeout: 20_000 });
  }

  /** Waits for the first bake, by when the editor is also following the disk. */
  async expectBaked() {
    await expect(this.named('Legend')).toBeVisible();
  }

  /** What axe finds serious or worse in the window as it stands. */
  async seriousFaults() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  async frames(count: number) {
    await this.page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Saves NAME.png once the bake is done: in the folder POLKU_SCREENSHOTS, or with the test's results. */
  async screenshot(name: string) {
    await expect(this.page.locator('.status-activity')).toHaveCount(0);
    // The canvas paints what is missing over several frames.
    await this.frames(45);
    await this.page.screenshot({
      path: pictureFile(`${name}.png`),
    });
  }

  /** Saves the map between two corners as NAME.webp, for a sample's card on the start screen. */
  async card(name: string, from: MapPoint, to: MapPoint) {
    const [[x, y], [right, bottom]] = [await this.onScreen(from), await this.onScreen(to)];
    const png = await this.page.screenshot({ clip: { x, y, width: right - x, height: bottom - y } });
    const url = await this.page.evaluate(async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      canvas.getContext('2d').drawImage(picture, 0, 0);
      return canvas.toDataURL('image/webp', 0.8);
    }, png.toString('base64'));
    fs.mkdirSync(path.dirname(pictureFile(name)), { recursive: true });
    fs.writeFileSync(pictureFile(`${name}.webp`), url.split(',')[1], 'base64');
  }
}
