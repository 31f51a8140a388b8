import { expect, KEEP, test, writeGridMap } from './testing/harness.ts';

/** Each of the map's canvases as it stands, kept in the page. */
const readCanvases = ({ map }) =>
  map.evaluateHandle((element) =>
    [...element.querySelectorAll('canvas')].map(
      (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
    ),
  );

/** Antialiasing differs a little where a clip cuts an edge: by at most this much, except for a few pixels. */
const SLIGHT = 48;
const STRAYS = 10;

/** For each canvas, the pixels that are plainly different. Colour counts by its opacity, as it does on screen. */
const differences = (one, other) =>
  one.evaluate(
    (planes, [others, slight]) =>
      planes.map((pixels, plane) => {
        const shown = (data, at, channel) => (channel === 3 ? data[at + 3] : (data[at + channel] * data[at + 3]) / 255);
        const differs = (at, channel) =>
          Math.abs(shown(pixels, at, channel) - shown(others[plane], at, channel)) > slight;
        let count = 0;
        for (let at = 0; at < pixels.length; at += 4)
          if (differs(at, 0) || differs(at, 1) || differs(at, 2) || differs(at, 3)) count++;
        return count;
      }),
    [other, SLIGHT],
  );

// A density that is not whole is where rounding would leave seams.
test.use({ deviceScaleFactor: 1.25 });

test('a map redrawn piece by piece through edits looks the same as one drawn afresh', async ({ launch }) => {
  const editor = await launch(KEEP);
  await editor.expectBaked();
  const settled = async () => {
    let last = await readCanvases(editor);
    for (;;) {
      await editor.frames(30);
      const now = await readCanvases(editor);
      if ((await differences(last, now)).every((count) => count === 0)) return now;
      last = now;
    }
  };
  const { width, height } = await editor.map.boundingBox();
  const [x, y, zoom] = (await editor.map.getAttribute('data-camera')).split(' ').map(Number);
  const at = (across, down) => [x + (across * width) / zoom, y + (down * height) / zoom];
  await editor.previewRoute(at(-0.3, 0.3), at(0.3, 0.33));
  await expect(editor.named('Route summary')).toContainText('units');
  const before = await settled();

  await editor.press('c');
  await editor.drag([at(0, 0.31), at(0.03, 0.31)]);
  await editor.press('Escape', 'a');
  await editor.drag([at(-0.2, 0.2), at(-0.1, 0.35)]);
  await editor.chooseTile(1, 1);
  await editor.drag([at(0.1, 0.1), at(0.2, 0.35), at(0.25, 0.2)]);
  await editor.drag([at(-0.3, -0.3), at(0, 0)]);
  await editor.press('Control+z');
  await editor.page.mouse.move(0, 0);
  const edited = await settled();
  for (const count of await differences(before, edited)) expect(count).toBeGreaterThan(100);

  // A change of theme drops every cached picture.
  for (const theme of ['light', 'dark']) {
    await editor.page.evaluate((name) => document.documentElement.setAttribute('data-theme', name), theme);
    await editor.frames(3);
  }
  for (const count of await differences(edited, await settled())) expect(count).toBeLessThan(STRAYS);
});

test("the route's ends and the selection's handles stay on their map points, and leave nothing behind", async ({
  launch,
  folder,
}) => {
  const editor = await launch(writeGridMap(folder, 'field', Array(20).fill('.'.repeat(30))));
  await editor.expectBaked();
  const expectColor = (point, color) =>
    expect(async () => {
      const onScreen = await editor.onScreen(point);
      const found = await editor.map
        .locator('canvas')
        .last()
        .evaluate((canvas: HTMLCanvasElement, [x, y]) => {
          const { left, top } = canvas.getBoundingClientRect();
          const [column, row] = [x - left, y - top].map((each) => Math.floor(each * devicePixelRatio));
          return [...canvas.getContext('2d').getImageData(column, row, 1, 1).data];
        }, onScreen);
      expect(found).toEqual(color);
    }).toPass({ timeout: 20_000 });
  const [WHITE, CLEAR] = [
    [255, 255, 255, 255],
    [0, 0, 0, 0],
  ];

  await editor.previewRoute([200, 200], [300, 200]);
  await expectColor([300, 200], WHITE);
  await editor.drag([
    [300, 200],
    [200, 120],
  ]);
  await editor.press('Control+=');
  await expectColor([200, 120], WHITE);
  await expectColor([300, 200], CLEAR);

  // A line of two points has a handle on each end.
  await editor.press('l');
  await editor.drag([
    [260, 140],
    [320, 180],
  ]);
  await editor.press('s');
  await editor.click([290, 160]);
  await expectColor([320, 180], WHITE);
  await editor.press('Shift+ArrowDown');
  await expectColor([320, 196], WHITE);
  await expectColor([320, 180], CLEAR);
  await editor.press('Delete');
  await expectColor([320, 196], CLEAR);
});
