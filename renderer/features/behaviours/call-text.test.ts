import { expect, test } from 'vitest';
import { AREA, newProject } from '../../../core/scene/defaults.ts';
import { action, condition, not } from '../../../core/scene/npcs/calls.ts';
import { ACTIONS } from '../../../core/scene/npcs/vocabulary.ts';
import { actionsText, conditionsText } from './call-text.ts';

test.each([
  [[], 'always'],
  [[condition('near', { target: 'npc:drone', within: 48 })], 'drone within 48'],
  [
    [not(condition('sees', { target: 'faction:thieves' })), condition('timer', { seconds: 2 })],
    'cannot see thieves and after 2 s',
  ],
  [[not(condition('hasStatus', { target: 'self', status: 'wet' }))], 'is not wet'],
  [
    [not(condition('exists', { target: 'status:drowning' })), not(condition('carries'))],
    'no drowning and carries nothing',
  ],
  [
    [not(condition('near', { target: 'home', within: 160 })), not(condition('done'))],
    'home not within 160 and not done',
  ],
  [[not(condition('event', { event: 'it is late' }))], 'does not hear “it is late”'],
  [[condition('onArea', { area: AREA.road })], 'on Road'],
  [[{ name: 'raining', arguments: {} }], 'raining (missing)'],
])('conditions %j read "%s"', (conditions, text) => {
  expect(conditionsText(conditions, newProject(''))).toBe(text);
});

test('a state is summed up by its lasting actions first, each once', () => {
  expect(actionsText([action('setStatus'), action('setStatus'), action('wander')], ACTIONS)).toBe(
    'Wander, Set a status',
  );
  expect(actionsText([], ACTIONS)).toBe('Does nothing');
});
