import { afloat, lying, OUTFITS, PERSON, person } from '../art/people.ts';
import { BOAT, boat, DRONE, drone, TRUCK, truck } from '../art/vehicles.ts';
import { everydayClips, posing, striding } from '../person-clips.ts';
import { facingEachWay, SpriteSheets } from '../sprite-sheet.ts';

export function drawSprites() {
  const sheets = new SpriteSheets();
  const { firefighter, medic, swimmer } = OUTFITS;
  const flashing = [truck(-1), truck(1)];
  const prone = [lying(swimmer)];
  const sprites = {
    firefighter: sheets.add('firefighter', PERSON, {
      ...everydayClips(firefighter),
      haul: { ...posing(firefighter, ...striding(1)), motion: 'moving', milliseconds: 220 },
    }),
    medic: sheets.add('medic', PERSON, {
      ...everydayClips(medic),
      kneel: { ...posing(medic, { stoop: 2 }, { stoop: 3 }), motion: 'still', milliseconds: 300 },
    }),
    swimmer: sheets.add('swimmer', PERSON, {
      swim: {
        ...facingEachWay((facing) => [6, 8].map((ring, stoop) => afloat(swimmer, facing, { stoop }, ring))),
        milliseconds: 450,
      },
      wave: {
        down: [false, true].map((spread) => afloat(swimmer, 'down', { raised: 2, spread }, spread ? 8 : 6)),
        milliseconds: 220,
      },
      sink: {
        down: [2, 5, 8, 16].map((sunk, frame) => afloat(swimmer, 'down', { raised: 1 }, 5 + frame, sunk)),
        loop: false,
        milliseconds: 400,
      },
      limp: { down: prone },
      lie: { down: prone },
      sit: { down: [person(swimmer, 'down', { stoop: 3 })] },
    }),
    truck: sheets.add(
      'truck',
      TRUCK,
      { idle: { right: [truck(0)] }, siren: { right: flashing }, lights: { right: flashing, milliseconds: 400 } },
      'rotate',
    ),
    boat: sheets.add(
      'boat',
      BOAT,
      {
        idle: { right: [boat(0)], motion: 'still' },
        motor: { right: [1, 2, 3].map(boat), motion: 'moving', milliseconds: 100 },
      },
      'rotate',
    ),
    drone: sheets.add(
      'drone',
      DRONE,
      { idle: { right: [drone(0)], motion: 'still' }, fly: { right: [1, 2].map(drone), milliseconds: 60 } },
      'rotate',
    ),
  };
  return { sheets, sprites };
}
