import './start-screen.css';
import { Clock, History, X } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import type { Overview } from '../../core/protocol/calls.ts';
import { askAndDiscard, openPath, openSample, restore } from '../features/project/index.ts';
import { useEditor } from '../kernel/context.ts';
import { CommandButton } from '../kernel/controls/CommandButton.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { formatTime } from '../ui/format.ts';
import { List, ListRow } from '../ui/List.tsx';
import keep from './keep.webp';
import logo from './logo.svg';
import riverRescue from './river-rescue.webp';

const SAMPLE_CARDS: Record<string, { picture: string; about: string } | undefined> = {
  keep: {
    picture: keep,
    about: 'A village and its dungeon. Press N and click two places for a route, or Play to watch a day go by.',
  },
  'river-rescue': {
    picture: riverRescue,
    about: 'A fire crew with a truck, a boat and a drone. Press Play, choose Order and click the river.',
  },
};

const titleOf = (sample: string) => sample.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

export function StartScreen() {
  const editor = useEditor();
  const [overview, setOverview] = useState<Overview>({ recent: [], samples: [], recoveries: [] });
  const refresh = useCallback(
    (after?: Promise<void>) => {
      Promise.resolve(after)
        .then(() => editor.host.overview())
        .then(setOverview, (error) => editor.notices.fail('Recent projects could not be listed', error));
    },
    [editor],
  );
  useEffect(() => refresh(), [refresh]);
  const { recent, samples, recoveries } = overview;

  return (
    <main className="start-screen">
      <div className="start-intro">
        <img src={logo} alt="" />
        <h1>Polku</h1>
        <p className="note">Draw a map. See who can walk it.</p>
        <CommandButton id="file.new" labelled tone="primary" />
        <CommandButton id="file.open" labelled tone="plain" />
        <CommandButton id="file.import" labelled tone="plain" />
        <p className="note">Maps from Tiled, LDtk and Moving AI get their navmeshes as they open.</p>
      </div>
      <div className="start-lists">
        {recoveries.length > 0 && <h2>Unsaved work</h2>}
        {recoveries.map(({ id, projectName, time, origin }) => (
          <div key={id} className="start-recovery" title={'path' in origin ? origin.path : undefined}>
            <History />
            <span className="row-name">{projectName}</span>
            <span className="row-detail">{formatTime(time)}</span>
            <Button tone="danger" onClick={() => refresh(askAndDiscard(editor, { id, projectName, time }))}>
              Discard
            </Button>
            <Button onClick={() => restore(editor, id)}>Restore</Button>
          </div>
        ))}
        <h2>Recent</h2>
        {!recent.length && <p className="note">Projects that you open or save will be listed here.</p>}
        <List label="Recent projects">
          {recent.map(({ name, path }) => (
            <ListRow
              key={path}
              name={name}
              icon={<Clock />}
              detail={path}
              onSelect={() => openPath(editor, path)}
              actions={
                <IconButton icon={X} label={`Forget ${name}`} onClick={() => refresh(editor.host.forgetRecent(path))} />
              }
            />
          ))}
        </List>
        <h2>Samples</h2>
        <ul className="start-samples" aria-label="Samples">
          {samples.map((name) => (
            <li key={name}>
              <button type="button" aria-label={titleOf(name)} onClick={() => openSample(editor, name)}>
                {SAMPLE_CARDS[name] && <img src={SAMPLE_CARDS[name].picture} alt="" />}
                <span>
                  <strong>{titleOf(name)}</strong>
                  <span className="note">{SAMPLE_CARDS[name]?.about}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}
