import './path-dialog.css';
import { ArrowUp, File, Folder, FolderKanban, FolderOpen, HardDrive, Image, Map as MapIcon } from 'lucide-react';
import { type MouseEvent, useState } from 'react';
import { extensionOf, fileNameOf, folderOf, isAbsolutePath, joinPath } from '../../../../core/formats/paths.ts';
import type { FolderEntry } from '../../../../core/protocol/calls.ts';
import type { PickRequest } from '../../../../core/protocol/desktop.ts';
import { useEditor } from '../../../kernel/context.ts';
import { askChoice } from '../../../kernel/controls/ask-choice.tsx';
import type { Close } from '../../../kernel/dialogs.ts';
import { messageOf } from '../../../kernel/notices.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field, TextField } from '../../../ui/fields.tsx';
import { nameModifiers } from '../../../ui/keys.ts';
import { List, ListRow } from '../../../ui/List.tsx';
import { EmptyState } from '../../../ui/layout.tsx';
import { fileNameProblem } from './file-name-problem.ts';
import { useListing } from './use-listing.ts';

const PURPOSES = {
  project: { title: 'Open project', action: 'Open', files: ['map'] },
  map: { title: 'Import map', action: 'Import', files: ['map'] },
  'map-folder': { title: 'Import folder of maps', action: 'Import', files: ['map'] },
  image: { title: 'Choose an image', action: 'Choose', files: ['image'] },
  'save-folder': { title: 'Save project as a folder', action: 'Save', files: [] },
  export: { title: 'Export', action: 'Export', files: ['map', 'image', 'file'] },
} satisfies Record<PickRequest['purpose'], { title: string; action: string; files: FolderEntry['kind'][] }>;

const ICONS = { folder: <Folder />, project: <FolderKanban />, map: <MapIcon />, image: <Image />, file: <File /> };

const isFolder = ({ kind }: FolderEntry) => kind === 'folder' || kind === 'project';

/** Replaces the system's Open and Save dialogs in a browser. */
export function PathDialog({ request, close }: { request: PickRequest; close: Close<string[]> }) {
  const editor = useEditor();
  const { purpose, several, suggestion = '', filters } = request;
  const { title, action, files } = PURPOSES[purpose];
  const writes = purpose === 'save-folder' || purpose === 'export';
  const { listing, failed, error, setError, go, asked } = useListing(
    isAbsolutePath(suggestion) ? folderOf(suggestion) : undefined,
  );
  const [name, setName] = useState(suggestion && fileNameOf(suggestion));
  /** The files that are chosen besides `name`. */
  const [others, setOthers] = useState<FolderEntry[]>([]);
  const entries =
    listing?.entries.filter((entry) => isFolder(entry) || files.some((kind) => kind === entry.kind)) ?? [];
  const ready =
    listing !== null &&
    (name.trim() !== '' || purpose === 'map-folder' || (purpose === 'project' && listing.isProject));

  function enter(path: string): void {
    if (!writes) setName('');
    setOthers([]);
    go(path);
  }

  /** Ctrl adds a file or takes it away, and Shift adds all the files up to it. */
  function select(entry: FolderEntry, { ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    const maps = entries.filter((each) => !isFolder(each));
    const [first, last] = [maps.findIndex((each) => each.name === name), maps.indexOf(entry)];
    if (!several || first < 0 || last < 0 || !(ctrlKey || metaKey || shiftKey)) {
      setName(entry.name);
      setOthers([]);
    } else if (shiftKey) setOthers(maps.slice(Math.min(first, last), Math.max(first, last) + 1));
    else setOthers(others.includes(entry) ? others.filter((each) => each !== entry) : [...others, entry]);
  }

  /** The whole path for a typed name, or nothing if its folder cannot be listed. The error then shows. */
  async function resolve(typed: string): Promise<string | undefined> {
    if (isAbsolutePath(typed)) return typed;
    const isInHome = /^~($|[\\/])/.test(typed);
    const home = () => editor.host.listFolder('~').catch((error) => setError(messageOf(error)));
    // `listing` is still the old folder when the user goes straight from the Folder field to the button.
    const folder = await (isInHome ? home() : asked());
    return folder ? joinPath(folder.path, isInHome ? `.${typed.slice(1)}` : typed) : undefined;
  }

  async function accept(typed: string): Promise<void> {
    const whole =
      purpose === 'export' && filters && !extensionOf(typed) ? `${typed}.${filters[0].extensions[0]}` : typed;
    const path = await resolve(whole);
    if (!path) return;
    const siblings = await editor.host.listFolder(folderOf(path)).then(
      (found) => found.entries,
      () => [],
    );
    const entry = siblings.find((each) => each.name === fileNameOf(path));
    const wantsFolder =
      purpose === 'save-folder' || purpose === 'map-folder' || (purpose === 'project' && entry?.kind === 'project');
    if (entry && isFolder(entry) && !wantsFolder) return enter(entry.path);
    const problem = fileNameProblem(request, path);
    if (problem) return setError(problem);
    const question = {
      title: 'Replace the file?',
      message: `${fileNameOf(path)} is already there.`,
      danger: 'Replace',
    };
    if (!entry || purpose !== 'export' || (await askChoice(editor, question)))
      close([...new Set([path, ...others.map((other) => other.path)])]);
  }

  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button tone="primary" disabled={!ready} onClick={() => accept(name.trim())}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={request.title ?? title} width={680} onCancel={close} footer={footer}>
      <div className="path-bar">
        <IconButton
          icon={ArrowUp}
          label="Parent folder"
          disabled={!listing?.parent}
          onClick={() => listing?.parent && enter(listing.parent)}
        />
        <TextField label="Folder" hideLabel value={failed ?? listing?.path ?? ''} onCommit={enter} />
      </div>
      <div className="path-lists">
        <List label="Places">
          {listing?.places.map((place) => (
            <ListRow
              key={place.name}
              name={place.name}
              icon={<HardDrive />}
              selected={place.path === listing.path}
              onSelect={() => enter(place.path)}
            />
          ))}
        </List>
        {listing && !entries.length ? (
          <EmptyState icon={FolderOpen} title={writes ? 'Nothing else here' : 'Nothing to open here'} />
        ) : (
          <List label="Files">
            {entries.map((entry) => (
              <ListRow
                key={entry.path}
                name={entry.name}
                icon={ICONS[entry.kind]}
                detail={entry.kind === 'project' && 'Polku project'}
                selected={entry.name === name || others.includes(entry)}
                onSelect={(event) => (writes && isFolder(entry)) || select(entry, event)}
                onOpen={() => (writes && isFolder(entry) ? enter(entry.path) : accept(entry.name))}
              />
            ))}
          </List>
        )}
      </div>
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
      {several && <p className="note">{nameModifiers('Hold Ctrl or Shift to choose several maps.')}</p>}
      <Field label="Name">
        {(id) => (
          <div className="input">
            <input
              id={id}
              data-autofocus
              autoComplete="off"
              spellCheck={false}
              value={name}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setName(target.value)}
              onKeyDown={({ key }) => key === 'Enter' && ready && accept(name.trim())}
            />
          </div>
        )}
      </Field>
    </Dialog>
  );
}
