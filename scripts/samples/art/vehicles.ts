// Seen from straight above and heading right, so that they can be rotated to any heading.
import { CLAY, FIRE, INK, SHADOW, STONE, WATER } from './palette.ts';
import { Picture } from './picture.ts';

export const TRUCK = { width: 36, height: 20, pivot: { x: 18, y: 10 } };
export const BOAT = { width: 36, height: 18, pivot: { x: 22, y: 9 } };
export const DRONE = { width: 18, height: 18, pivot: { x: 9, y: 9 } };

/** `flashing` is the side whose blue light is on: -1, 0 or 1. */
export function truck(flashing: number): Picture {
  const picture = new Picture(TRUCK.width, TRUCK.height);
  for (const x of [6, 11, 25]) picture.rect(x, 3, 4, 14, STONE[0]);
  picture
    .rect(3, 4, 30, 12, (x, y) => (x === 29 && y % 11 === 0 ? null : x === 20 ? CLAY[0] : y % 11 ? FIRE[0] : CLAY[1]))
    .rect(4, 5, 18, 1, FIRE[2])
    .rect(4, 14, 18, 1, FIRE[2])
    .rect(2, 7, 20, 6, (x, y) => (y % 5 === 0 ? STONE[5] : x % 3 === 1 ? STONE[4] : x ? CLAY[1] : null))
    .rect(29, 5, 2, 10, (x) => WATER[4 - x])
    .rect(32, 5, 1, 10, (_, y) => (y < 2 || y > 7 ? FIRE[3] : STONE[3]))
    .rect(25, 6, 2, 8, (_, y) => (y < 3 || y > 4 ? WATER[0] : STONE[5]));
  const whole = picture.outlined(INK);
  if (!flashing) return whole;
  const y = 10 + 2.5 * flashing;
  return whole.oval(26, y, 6, 6, '#7fd4ff55').oval(26, y, 2.2, 2.2, WATER[5]);
}

/** `wake` counts the frames of the foam behind it, from 1. With 0 it lies still. */
export function boat(wake: number): Picture {
  const hull = (picture: Picture, inset: number, color: string) =>
    picture.oval(24, 9, 10 - inset, 6 - inset, color).rect(13 + inset, 3 + inset, 11 - inset, 12 - 2 * inset, color);
  const picture = new Picture(BOAT.width, BOAT.height);
  hull(picture, 0, FIRE[1]);
  hull(picture, 1, FIRE[2]);
  hull(picture, 2, STONE[2]);
  picture
    .rect(19, 5, 2, 8, STONE[4])
    .rect(25, 5, 2, 8, STONE[4])
    .rect(11, 7, 4, 4, (x) => STONE[x ? 1 : 3]);
  const foam = (x: number, y: number) => {
    const spread = Math.abs(y - 8.5) - (12 - x) * 0.5;
    return spread < 1.5 && (x + wake + (y >> 1)) % 3 === 0 ? WATER[spread > -1 ? 5 : 4] : null;
  };
  return new Picture(BOAT.width, BOAT.height).rect(0, 0, wake ? 12 : 0, BOAT.height, foam).paste(picture.outlined(INK));
}

/** `spin` counts the frames of its rotors, from 1. With 0 they are at rest. */
export function drone(spin: number): Picture {
  const corners = [4.5, 13.5].flatMap((x) => [4.5, 13.5].map((y) => ({ x, y })));
  const frame = new Picture(DRONE.width, DRONE.height)
    .rect(4, 4, 10, 10, (x, y) => (x === y || x + y === 9 ? STONE[3] : null))
    .rect(6, 7, 6, 4, (x, y) => (x > 3 ? FIRE[0] : STONE[y < 3 ? 5 : 4]))
    .outlined(INK);
  for (const { x, y } of corners) {
    if (spin) frame.oval(x, y, 3.6, 3.6, spin % 2 ? SHADOW : '#ffffff50');
    frame.oval(x, y, spin % 2 ? 0.6 : 3.4, spin % 2 ? 3.4 : 0.6, STONE[5]);
  }
  return frame;
}
