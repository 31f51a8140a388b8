import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Content, type ContentKind, commonValues } from '../../../core/formats/importing/survey/contents.ts';
import { foldName } from '../../../core/formats/paths.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { List, ListRow } from '../../ui/List.tsx';
import { TilePicture } from './TilePicture.tsx';

const GROUPS: [ContentKind, string][] = [
  ['layer', 'Layers'],
  ['intGrid', 'IntGrid values'],
  ['class', 'Classes'],
  ['property', 'Object properties'],
  ['tileProperty', 'Tile properties'],
  ['tile', 'Tiles'],
];
/** A game can use thousands of tiles. The most used come first, and the rest on request. */
const FIRST_ROWS = 8;
const SAMPLE_VALUES = 4;

interface Props {
  contents: readonly Content[];
  chosen: unknown;
  tilesets: Tileset[];
  images: ImageLibrary;
  onChoose(content: Content): void;
  onAddRule(content: Content): void;
}

function Group({ title, contents, chosen, tilesets, images, onChoose, onAddRule }: Props & { title: string }) {
  const [rowCount, setRowCount] = useState(FIRST_ROWS);
  const rows = useMemo(
    () => contents.slice(0, rowCount).map((content) => ({ content, samples: commonValues(content, SAMPLE_VALUES) })),
    [contents, rowCount],
  );
  if (!contents.length) return null;
  return (
    <section>
      <h3>{title}</h3>
      <List label={title}>
        {rows.map(({ content, samples }) => {
          const { name, kind, count, sightings } = content;
          const { tile, object } = sightings[0];
          const pictured = tile ?? (object?.shape.kind === 'prop' ? object.shape.tile : 0);
          return (
            <ListRow
              key={name}
              name={name || '(no name)'}
              title={name}
              icon={
                (kind === 'tile' || kind === 'intGrid') && <TilePicture {...{ tilesets, images }} tile={pictured} />
              }
              detail={
                <>
                  <span>{samples.map((value) => value || '(empty)').join(' · ')}</span>
                  {formatCount(count)}
                </>
              }
              selected={content === chosen}
              onSelect={() => onChoose(content)}
              onOpen={() => onAddRule(content)}
              actions={<IconButton icon={Plus} label={`Add a rule for ${name}`} onClick={() => onAddRule(content)} />}
            />
          );
        })}
      </List>
      {contents.length > rowCount && (
        <Button tone="quiet" onClick={() => setRowCount(8 * rowCount)}>
          Show more ({formatCount(contents.length - rowCount)} left)
        </Button>
      )}
    </section>
  );
}

/** What the maps contain, with how many cells or objects have each thing. */
export function ContentsList({ contents, ...rest }: Props) {
  const [search, setSearch] = useState('');
  const groups = useMemo(() => {
    const wanted = foldName(search.trim());
    const fits = (text: string) => foldName(text).includes(wanted);
    const found = wanted
      ? contents.filter(({ name, values }) => fits(name) || [...values.keys()].some(fits))
      : contents;
    return GROUPS.map(([kind, title]) => ({ title, contents: found.filter((content) => content.kind === kind) }));
  }, [contents, search]);
  return (
    <div className="import-column">
      <div className="input">
        <input
          aria-label="Find a name or value"
          placeholder="Find a name or value"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <div className="import-pane import-contents">
        {groups.map((group) => (
          <Group key={group.title} {...rest} {...group} />
        ))}
        {groups.every((group) => !group.contents.length) && (
          <p className="note">{search ? 'Nothing has that name or value.' : 'There are no tiles or objects.'}</p>
        )}
      </div>
    </div>
  );
}
