import { roadLayer } from '../roads.ts';

export const VILLAGE_ROADS = roadLayer(
  10,
  {
    farmhouse: [4.5, 14.5, 'rest'],
    'west lane': [4.5, 18],
    'tavern lane': [17.25, 18],
    'tavern door': [17.25, 15.75, 'drink', 'serve'],
    'square west': [29.75, 18],
    stalls: [29.75, 15.75, 'shop'],
    'square north': [34.5, 14.5],
    'square east': [37, 18],
    'square south': [33, 20.25, 'draw water'],
    anvil: [43.75, 17.75, 'hammer'],
    'field gate': [40, 21],
    crops: [40, 23.75, 'hoe'],
    'south lane': [33, 28],
    "smith's house": [27.75, 28, 'sleep'],
    cottage: [20.75, 28, 'doze'],
    yard: [33.5, 5.5],
    stables: [27.5, 3.5],
    'keep steps': [40, 7],
  },
  [
    { through: ['farmhouse', 'west lane', 'tavern lane', 'square west', 'stalls'] },
    { through: ['tavern lane', 'tavern door'] },
    { through: ['square west', 'square south', 'square east', 'square north', 'square west'], oneWay: true },
    { through: ['anvil', 'square east', 'field gate', 'crops'] },
    { through: ['square south', 'south lane', "smith's house", 'cottage'] },
    { through: ['square north', 'yard', 'keep steps'] },
    { through: ['yard', 'stables'] },
  ],
);

export const DUNGEON_ROADS = roadLayer(
  8,
  {
    landing: [8.5, 20],
    'before the spikes': [12.5, 19.5],
    'past the spikes': [17.5, 19.5],
    'guard room': [22.5, 19.5],
    "jailer's table": [25, 22.25, 'deliver'],
    hall: [22.5, 12.5],
    'east wing': [34.5, 11.5],
    vault: [34.5, 6],
    crumbs: [21, 22.5],
    nest: [5.5, 7.5],
    crypt: [8.5, 8.5],
  },
  [
    { through: ['nest', 'crypt', 'landing'] },
    { through: ['landing', 'before the spikes', 'past the spikes', 'guard room', 'hall', 'east wing'] },
    { through: ['guard room', "jailer's table", 'crumbs'] },
    { through: ['east wing', 'vault'], requires: 'vault key' },
  ],
);
