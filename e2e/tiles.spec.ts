import fs from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { encodePng } from '../core/formats/png.ts';
import { patternsOf } from '../core/scene/terrain/marks.ts';
import { mossPixel, SHEET_COLUMNS } from '../core/scene/terrain/testing/sets.ts';
import { expect, test, writeGridMap } from './testing/harness.ts';

/** The 47 tiles of a blob, eight a row. The last is all moss. */
function mossSheet(columns = SHEET_COLUMNS) {
  const patterns = patternsOf('mixed');
  const pixels = Array.from({ length: columns * 16 * 96 }, (_, at) => {
    const [x, y] = [at % (columns * 16), Math.floor(at / (columns * 16))];
    const marks = x >> 4 < SHEET_COLUMNS && patterns[(y >> 4) * SHEET_COLUMNS + (x >> 4)];
    return marks ? mossPixel('mixed', marks, x % 16, y % 16) : [0, 0, 0, 0];
  });
  return encodePng(columns * 16, 96, Uint8Array.from(pixels.flat()));
}

const openField = (folder) => writeGridMap(folder, 'field', Array(12).fill('.'.repeat(20)));

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).include('[role=dialog]').analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
}

async function dragOver({ page }, target, from, to) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + from[0] * width, y + from[1] * height);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 2 });
  await page.mouse.up();
}

/** The colour of the map's art at a point. */
async function artAt(editor, point) {
  const [x, y] = await editor.onScreen(point);
  return editor.map
    .locator('canvas')
    .first()
    .evaluate(
      (canvas, at) => {
        const { left, top } = canvas.getBoundingClientRect();
        return [
          ...canvas
            .getContext('2d')
            .getImageData(at[0] - left, at[1] - top, 1, 1)
            .data.slice(0, 3),
        ];
      },
      [x, y],
    );
}

test('a dropped image becomes a blob terrain that blocks, and its tiles are cut and pasted', async ({
  launch,
  folder,
}) => {
  const editor = await launch(openField(folder));
  const { page } = editor;
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'moss.png', { type: 'image/png' }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...mossSheet()],
  );
  await editor.fill('Margin', '90');
  await expect(editor.button('Add')).toBeDisabled();
  await editor.fill('Margin', '0');
  await expect(page.getByRole('dialog')).toContainText('8 × 6 tiles');
  await expectAccessible(editor);
  await editor.button('Add').click();

  await editor.command('New tile layer');
  await editor.press('t');
  await editor.button('Edit terrains').click();
  await page.getByRole('button', { name: /^Blob set/ }).click();
  await editor.button('Mark from the picture').click();
  const sheet = editor.named('Tiles to mark').getByRole('option');
  await dragOver(editor, sheet, [0.01, 0.01], [0.99, 0.99]);
  await dragOver(editor, sheet, [0.8, 0.9], [0.8, 0.9]);
  await expect(page.getByRole('dialog')).toContainText('All 47 patterns have a tile.');
  await dragOver(editor, sheet, [0.76, 0.85], [0.76, 0.85]);
  await expect(page.getByRole('dialog')).toContainText('46 of 47');
  await editor.press('Control+z');
  await expect(page.getByRole('dialog')).toContainText('All 47');
  await expectAccessible(editor);
  await expect(page.getByRole('dialog')).toContainText('47 tiles with Terrain');
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Solid' }).click();
  await editor.button('Done').click();

  await editor.drag([
    [168, 8],
    [168, 184],
  ]);
  await editor.previewRoute([40, 100], [280, 100]);
  await expect(editor.named('Route summary')).toContainText(/unreachable/i);
  await editor.press('r');
  await editor.drag([
    [168, 88],
    [168, 120],
  ]);
  await editor.press('Control+x');
  await editor.expectRoute(240);
  await editor.press('Control+v');
  await editor.click([168, 104]);
  await expect(editor.named('Route summary')).toContainText(/unreachable/i);
});

test("a tile's drawn collision shape is what a route goes round", async ({ launch, folder }) => {
  fs.writeFileSync(path.join(folder, 'moss.png'), mossSheet());
  const editor = await launch(openField(folder));
  await editor.button('Add tileset').click();
  await editor.choosePath(path.join(folder, 'moss.png'));
  await editor.button('Add').click();
  await editor.command('New tile layer');
  await editor.press('u');
  await editor.drag([
    [168, 8],
    [168, 120],
  ]);
  await editor.button('Edit tiles').click();
  // The picture lies between shares 1/14 and 13/14 of the canvas: this is its left half.
  await dragOver(editor, editor.named('Collision shapes'), [1 / 14, 1 / 14], [0.5, 13 / 14]);
  await expect(editor.named('W')).toHaveValue('8');
  await expectAccessible(editor);
  await editor.button('Done').click();
  await editor.previewRoute([120, 40], [208, 40]);
  // Two slants, the wall's end of 8, and two arcs of 4.7. Whole tiles would add 5.
  await editor.expectRoute(2 * Math.hypot(40, 88) + 8 + 2 * 4.7, 2);
});

test('an image that is widened, lost and relinked keeps every painted tile', async ({ launch, folder }) => {
  const project = path.join(folder, 'level');
  const image = path.join(project, 'images/moss.png');
  fs.writeFileSync(path.join(folder, 'moss.png'), mossSheet());
  const editor = await launch(openField(folder));
  await editor.button('Add tileset').click();
  await editor.choosePath(path.join(folder, 'moss.png'));
  await editor.button('Add').click();
  await editor.chooseTile(6, 5);
  await editor.press('f');
  await editor.click([100, 100]);
  await editor.press('Control+s');
  await editor.choosePath(project);
  await expect.poll(() => fs.existsSync(image)).toBe(true);
  // A corner of the tile, which only the full one covers.
  const isMoss = async () =>
    (await artAt(editor, [97.5, 97.5])).join() === mossPixel('mixed', Array(8).fill(1), 1, 1).slice(0, 3).join();
  const sheet = editor.named('Tile palette').getByRole('option');

  fs.writeFileSync(image, mossSheet(11));
  await expect(sheet).toHaveAttribute('data-columns', '11');
  await expect.poll(isMoss).toBe(true);

  fs.rmSync(image);
  await expect.poll(isMoss).toBe(false);
  await editor.button('Relink').click();
  await editor.choosePath(path.join(folder, 'moss.png'));
  await expect(sheet).toHaveAttribute('data-columns', '8');
  await expect.poll(isMoss).toBe(true);

  await editor.command('Remove tileset');
  await expect(editor.page.getByRole('dialog')).toContainText('240 placed tiles');
  await editor.button('Remove').click();
  await expect.poll(isMoss).toBe(false);
  await editor.press('Control+z');
  await expect.poll(isMoss).toBe(true);
});
