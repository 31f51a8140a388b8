import { Plus, Trash2, WandSparkles } from 'lucide-react';
import { useRef, useState } from 'react';
import { counted } from '../../../../core/formats/text.ts';
import { addTerrainSet, changeTerrainSet, isMarked } from '../../../../core/scene/edits/terrain-sets.ts';
import { guessMarks } from '../../../../core/scene/terrain/guess-marks.ts';
import type { Tile } from '../../../../core/scene/tile.ts';
import type { TerrainSet, Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import type { Decorator } from '../palette/draw-palette.ts';
import { TileFields } from '../palette/TileFields.tsx';
import { TilePalette } from '../palette/TilePalette.tsx';
import { tileSheet } from '../palette/tile-sheet.ts';
import { editTileset, tileIdsIn } from '../tilesets/edit-tileset.ts';
import { tileView } from '../view.ts';
import { readTile } from './read-tile.ts';
import { KINDS, type Kind, SHEET_CELLS, TerrainKinds } from './TerrainKinds.tsx';
import { needsName, type SetEdit, TerrainList } from './TerrainList.tsx';
import { TerrainSample, ZoneButtons } from './TerrainSample.tsx';
import { beginMarking, drawMarks } from './terrain-zones.ts';

/** In a blob set, the isolated tile is marked only in its middle. */
const tilesShowing = (set: TerrainSet, terrain: number) =>
  Object.entries(set.tiles).flatMap(([id, marks]) =>
    marks.includes(terrain) || (set.kind === 'mixed' && isMarked(set, Number(id), 'middle', terrain)) ? Number(id) : [],
  );

/** Marking by hand, or one of the two steps of marking from the picture. */
type Step = { name: 'marking' } | { name: 'block' } | { name: 'sample'; block: number[] };

export function TerrainsPage({ tileset }: { tileset: Tileset }) {
  const editor = useEditor();
  const wanted = useEditorState((editor) => tileView(editor).getState().terrain);
  const [chosen, setChosen] = useState<readonly Tile[]>([tileSheet(tileset).tileAt(0, 0)]);
  // The handler for the end of a drag must see the selection that the drag made.
  const latest = useRef(chosen);
  const [step, setStep] = useState<Step>({ name: 'marking' });
  const { id: tilesetId, terrainSets } = tileset;
  const index = wanted?.tilesetId === tilesetId ? Math.min(wanted.set, terrainSets.length - 1) : 0;
  const set: TerrainSet | undefined = terrainSets[index];
  const choose = (at: number, terrain: number) =>
    tileView(editor).setState({ terrain: { tilesetId, set: at, terrain } });

  function addSet({ kind, name }: Kind): void {
    editTileset(editor, 'Add terrain set', tilesetId, (each) => addTerrainSet(each, kind, name));
    choose(terrainSets.length, 1);
  }
  if (!set) return <TerrainKinds tileset={tileset} onAdd={addSet} />;

  const terrain = Math.min(wanted?.tilesetId === tilesetId ? wanted.terrain : 1, set.terrains.length);
  const terrainName = set.terrains[terrain - 1]?.name;
  const edit: SetEdit = (label, change) =>
    editTileset(editor, label, tilesetId, (each) => changeTerrainSet(each, index, change));
  const removeSet = () =>
    editTileset(editor, 'Delete terrain set', tilesetId, (each) => ({
      ...each,
      terrainSets: terrainSets.toSpliced(index, 1),
    }));

  function advance(): void {
    const tileIds = tileIdsIn(tileset, latest.current);
    if (step.name === 'block') setStep({ name: 'sample', block: tileIds });
    if (step.name !== 'sample') return;
    const read = (id: number) => readTile(editor.images, tileset, id);
    edit('Mark terrain', (each) =>
      guessMarks(each, terrain, new Map(step.block.map((id) => [id, read(id)])), read(tileIds[0])),
    );
    setStep({ name: 'marking' });
  }

  const decorate: Decorator = (drawing, tileId, rect) => {
    const dimmed = step.name === 'sample' && !step.block.includes(tileId);
    if (set.tiles[tileId] && step.name === 'marking') drawMarks(drawing, set, set.tiles[tileId], rect, terrain);
    Object.assign(drawing.context, { fillStyle: '#000000a0', strokeStyle: '#00000050', lineWidth: 1 });
    drawing.context[dimmed ? 'fillRect' : 'strokeRect'](rect.x, rect.y, rect.width, rect.height);
  };
  const shownOn = tilesShowing(set, terrain);
  const marking = step.name === 'marking';
  const sampleRule = set.kind === 'edge' ? `has ${terrainName} in its middle` : `is nothing but ${terrainName}`;
  const hint = {
    marking: `Click or drag over the ${KINDS.find(({ kind }) => kind === set.kind)?.parts} that show ${terrainName ?? 'a terrain'}. Right-drag unmarks.`,
    block: `Step 1 of 2: drag over all the tiles that have ${terrainName} in them.`,
    sample: `Step 2 of 2: click a tile that ${sampleRule}.`,
  }[step.name];
  const setActions = (
    <>
      <DropMenu items={KINDS.map((kind) => ({ label: `${kind.name}: ${kind.use}`, run: () => addSet(kind) }))}>
        <IconButton icon={Plus} label="Add terrain set" />
      </DropMenu>
      <IconButton icon={Trash2} label="Delete terrain set" onClick={removeSet} />
    </>
  );

  return (
    <>
      <div className="tileset-sheet">
        <TilePalette
          label="Tiles to mark"
          tileset={tileset}
          cellRange={SHEET_CELLS}
          chosen={new Set(chosen)}
          decorate={decorate}
          onChoose={({ tiles }) => {
            latest.current = tiles;
            setChosen(tiles);
          }}
          onSettle={advance}
          onPress={
            marking && terrain
              ? (at, erasing) => beginMarking(editor, tileset, { tilesetId, set: index, terrain }, at, erasing)
              : undefined
          }
        />
        <div className="sheet-hint" data-asking={!marking}>
          <p role="status">{hint}</p>
          <Button
            icon={marking ? WandSparkles : undefined}
            disabled={!terrain}
            onClick={() => setStep(marking ? { name: 'block' } : { name: 'marking' })}
          >
            {marking ? 'Mark from the picture' : 'Stop'}
          </Button>
        </div>
      </div>
      <div className="tileset-side">
        <Section title={KINDS.find(({ kind }) => kind === set.kind)?.name} actions={setActions}>
          {terrainSets.length > 1 && (
            <SelectField
              label="Set"
              value={index}
              options={terrainSets.map(({ name }, value) => ({ value, label: name }))}
              onCommit={(at) => choose(at, 1)}
            />
          )}
          <TextField
            label="Set name"
            value={set.name}
            problem={needsName}
            onCommit={(name) => edit('Rename terrain set', (each) => ({ ...each, name }))}
          />
        </Section>
        <TerrainList set={set} terrain={terrain} edit={edit} onChoose={(next) => choose(index, next)} />
        {terrain > 0 && (
          <Section title="Result">
            <div className="terrain-result">
              <TerrainSample tileset={tileset} set={set} terrain={terrain} />
              {tileIdsIn(tileset, chosen)
                .slice(0, 1)
                .map((tileId) => (
                  <ZoneButtons key="zones" set={set} terrain={terrain} tileId={tileId} edit={edit} />
                ))}
            </div>
          </Section>
        )}
        {shownOn.length > 0 && (
          <Section title={`${counted(shownOn.length, 'tile')} with ${terrainName}`}>
            <TileFields tileset={tileset} tileIds={shownOn} />
          </Section>
        )}
      </div>
    </>
  );
}
