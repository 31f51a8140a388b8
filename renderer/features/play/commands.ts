import { Pause, PersonStanding, Play, RotateCcw, StepForward } from 'lucide-react';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { showPanel } from '../../kernel/panel.ts';
import { openPrefab } from '../../kernel/view/current.ts';
import { SPEEDS } from './playback.ts';
import { INTERACT, playbackOf } from './playback-service.ts';
import { showsSprites } from './view.ts';

const modeOf = (editor: Editor) => playbackOf(editor).getState().mode;

/** Shows the play tool and panel when a game starts, and restores the previous ones when it ends. */
function showPlayLayout(editor: Editor): void {
  const { tools, view } = editor;
  const play = playbackOf(editor);
  if (modeOf(editor) !== 'stopped') return;
  const [toolId, tab] = [tools.getState().toolId, view.getState().tabs['right-bottom']];
  tools.choose(INTERACT);
  if (tab !== 'details') showPanel(editor, { id: 'npcs', slot: 'right-bottom' });
  const unsubscribe = play.subscribe(({ mode }) => {
    if (mode !== 'stopped') return;
    unsubscribe();
    if (tools.getState().toolId === INTERACT) tools.choose(toolId);
    const { tabs } = view.getState();
    if (tabs['right-bottom'] === 'npcs') view.setState({ tabs: { ...tabs, 'right-bottom': tab } });
  });
}

function changeSpeed(id: string, label: string, key: string, by: number) {
  const next = (editor: Editor): number | undefined => SPEEDS[SPEEDS.indexOf(playbackOf(editor).getState().speed) + by];
  return {
    id,
    label,
    keys: [key],
    duringGesture: true,
    enabled: (editor: Editor) => next(editor) !== undefined,
    run: (editor: Editor) => playbackOf(editor).setState({ speed: next(editor) }),
  };
}

export const playCommands = [
  ...menuSection('Play', 10, [
    {
      id: 'play.play',
      label: 'Play',
      icon: Play,
      keys: ['F5'],
      whileTyping: true,
      enabled: (editor) => modeOf(editor) !== 'playing' && !openPrefab(editor),
      run(editor) {
        showPlayLayout(editor);
        playbackOf(editor).resume();
      },
    },
    {
      id: 'play.pause',
      label: 'Pause',
      icon: Pause,
      keys: ['F5'],
      whileTyping: true,
      enabled: (editor) => modeOf(editor) === 'playing',
      run: (editor) => playbackOf(editor).pause(),
    },
    {
      id: 'play.step',
      label: 'Step the game',
      icon: StepForward,
      keys: ['.'],
      run(editor) {
        showPlayLayout(editor);
        playbackOf(editor).step();
      },
    },
    {
      id: 'play.reset',
      label: 'Reset the game',
      icon: RotateCcw,
      keys: ['Shift+F5'],
      // Enabled even with nothing to reset. Otherwise the browser would reload the page on these keys.
      whileTyping: true,
      run: (editor) => playbackOf(editor).reset(),
    },
  ]),
  ...menuSection('Play', 20, [
    changeSpeed('play.faster', 'Play faster', ']', 1),
    changeSpeed('play.slower', 'Play slower', '[', -1),
  ]),
  ...menuSection('Play', 30, [
    {
      id: 'play.sprites',
      label: 'Draw NPCs as sprites',
      keywords: 'discs bodies radius',
      icon: PersonStanding,
      checked: showsSprites,
      run: (editor) => editor.preferences.set('sprites', !showsSprites(editor)),
    },
  ]),
];
