import { OGRE, ogre, RAT, rat } from '../art/creatures.ts';
import { lying, OUTFITS, type Outfit, PERSON, person } from '../art/people.ts';
import { everydayClips, posing, striding } from '../person-clips.ts';
import { facingEachWay, SpriteSheets } from '../sprite-sheet.ts';

export function drawSprites() {
  const sheets = new SpriteSheets();
  const villager = (name: string, outfit: Outfit) =>
    sheets.add(name, PERSON, {
      ...everydayClips(outfit),
      gasp: { down: [false, true].map((spread) => person(outfit, 'down', { raised: 2, spread })), loop: false },
    });
  const prowl = facingEachWay((facing) => striding().map((stance) => ogre(facing, stance)));
  const [standing, leaping] = [rat('standing'), rat('leaping')];
  const sprites = {
    villager: villager('villager', OUTFITS.villager),
    smith: villager('smith', OUTFITS.smith),
    farmer: villager('farmer', OUTFITS.farmer),
    innkeeper: villager('innkeeper', OUTFITS.innkeeper),
    guard: sheets.add('guard', PERSON, everydayClips(OUTFITS.guard)),
    thief: sheets.add('thief', PERSON, {
      ...everydayClips(OUTFITS.thief),
      sneak: { ...posing(OUTFITS.thief, ...striding(1)), motion: 'moving', milliseconds: 200 },
      crouch: { ...posing(OUTFITS.thief, { stoop: 3 }), motion: 'still' },
      limp: { down: [lying(OUTFITS.thief)] },
    }),
    ogre: sheets.add('ogre', OGRE, {
      idle: {
        ...facingEachWay((facing) => [0, 1].map((stoop) => ogre(facing, { stoop }))),
        motion: 'still',
        milliseconds: 800,
      },
      walk: { ...prowl, motion: 'moving', milliseconds: 220 },
      run: { ...prowl, motion: 'moving', milliseconds: 120 },
      roar: { down: [0, 1].map((stoop) => ogre('down', { stoop, roars: true })) },
    }),
    rat: sheets.add('rat', RAT, {
      idle: { right: [standing], motion: 'still' },
      walk: { right: [standing, leaping], motion: 'moving', milliseconds: 120 },
      run: { right: [standing, leaping], motion: 'moving', milliseconds: 70 },
      sleep: { right: [rat('asleep')], motion: 'still' },
    }),
  };
  return { sheets, sprites };
}
