import './wizard.css';
import { useState } from 'react';
import { rulesOf } from '../../../../core/scene/auto-tiles/rule-edits.ts';
import { SHEET_LAYOUTS, type SheetLayout } from '../../../../core/scene/auto-tiles/sheet-layouts.ts';
import type { TileBlock, TileRuleSet, ValueChoice } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { valuesOf } from '../../../../core/scene/auto-tiles/values.ts';
import { isOnSheet, sheetBlock, type TerrainSheet } from '../../../../core/scene/auto-tiles/wizard.ts';
import { freeName } from '../../../../core/scene/edits/names.ts';
import { makeTile, type Tile } from '../../../../core/scene/tile.ts';
import { sheetSize, type Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor } from '../../../kernel/context.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { CheckboxField, TextField } from '../../../ui/fields.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { choicesOf } from '../choices.ts';
import { SheetPicker } from '../SheetPicker.tsx';
import { Pieces } from './Pieces.tsx';
import { Trial } from './Trial.tsx';

export interface WizardAnswer extends Omit<TerrainSheet, 'value' | 'cell'> {
  /** Null for a new value, which `name` and `solid` describe. */
  value: ValueChoice | null;
  name: string;
  solid: boolean;
  /** Null for a new one. */
  ruleSetId: number | null;
}

interface Props {
  valueSet: Tileset;
  /** Those that read the value set. */
  ruleSets: readonly TileRuleSet[];
  likely: TileRuleSet | undefined;
  tileset: Tileset;
  /** The tile or value in hand. */
  held: Tile | undefined;
  close: Close<WizardAnswer>;
}

const LAYOUTS: SheetLayout[] = Object.values(SHEET_LAYOUTS);

function firstAnswer({ valueSet, ruleSets, likely, tileset, held }: Props): WizardAnswer {
  const { columns, rows } = sheetSize(tileset);
  const fitting = LAYOUTS.find(({ masks }) => masks.length === rows && masks[0].length === columns);
  const layout = fitting ?? SHEET_LAYOUTS.boxWithInnerCorners;
  const asked = new Set(ruleSets.flatMap(rulesOf).flatMap(({ pattern }) => pattern.flat()));
  const undrawn = valuesOf(valueSet).find(({ id, tile }) => tile === held && !asked.has(`${id}`));
  return {
    layout,
    tiles: fitting ? sheetBlock(layout, makeTile(tileset.id, 0)) : layout.masks.map((line) => line.map(() => 0)),
    value: undrawn ? `${undrawn.id}` : null,
    name: freeName(valuesOf(valueSet), 'Terrain'),
    solid: false,
    runsOffEdge: true,
    ruleSetId: likely?.id ?? null,
  };
}

function withPiece(tiles: TileBlock, index: number, tile: Tile): TileBlock {
  const [row, column] = [Math.floor(index / tiles[0].length), index % tiles[0].length];
  return tiles.with(row, tiles[row].with(column, tile));
}

interface FieldsProps extends Pick<Props, 'valueSet' | 'ruleSets'> {
  answer: WizardAnswer;
  set(fields: Partial<WizardAnswer>): void;
}

function TargetFields({ valueSet, ruleSets, answer, set }: FieldsProps) {
  const options = choicesOf(valueSet).map(({ value, label, colors }) => ({ value, label, color: colors[0] }));
  return (
    <div className="wizard-target">
      <SelectField
        label="Draws"
        value={answer.value}
        options={[{ value: null, label: 'A new value' }, ...options]}
        onCommit={(value) => set({ value })}
      />
      <SelectField
        label="On"
        value={answer.ruleSetId}
        options={[
          ...ruleSets.map(({ id, name }) => ({ value: id, label: name })),
          { value: null, label: 'A new rule layer' },
        ]}
        onCommit={(ruleSetId) => set({ ruleSetId })}
      />
      <SelectField
        label="Joins"
        value={answer.joins}
        disabled={answer.layout.kind === 'corners'}
        options={[
          { value: undefined, label: 'Only itself' },
          ...options.filter(({ value }) => Number.isNaN(Number(value))),
        ]}
        onCommit={(joins) => set({ joins })}
      />
      {answer.value === null && (
        <>
          <TextField
            label="Name"
            value={answer.name}
            problem={(name) => (name.trim() ? undefined : 'A value needs a name.')}
            onCommit={(name) => set({ name })}
          />
          <CheckboxField label="Solid" value={answer.solid} onCommit={(solid) => set({ solid })} />
        </>
      )}
      <SelectField
        label="At edge"
        value={answer.runsOffEdge}
        options={[
          { value: true, label: 'Goes on' },
          { value: false, label: 'Ends' },
        ]}
        onCommit={(runsOffEdge) => set({ runsOffEdge })}
      />
    </div>
  );
}

export function WizardDialog(props: Props) {
  const { tilesets } = currentProject(useEditor());
  const { tileset, close } = props;
  const [answer, setAnswer] = useState(() => firstAnswer(props));
  const [topLeft, setTopLeft] = useState(answer.tiles[0][0]);
  const [piece, setPiece] = useState<number | null>(null);
  const { layout, tiles } = answer;
  const set = (fields: Partial<WizardAnswer>) => setAnswer((before) => ({ ...before, ...fields }));

  function layOut(next: SheetLayout, from: Tile): void {
    const block = sheetBlock(next, from).map((row) =>
      row.map((tile) => (from && isOnSheet(tile, tilesets) ? tile : 0)),
    );
    set({ layout: next, tiles: block });
    setTopLeft(from);
    setPiece(null);
  }
  const take = (tile: Tile) => (piece === null ? layOut(layout, tile) : set({ tiles: withPiece(tiles, piece, tile) }));
  function goToNextPiece(): void {
    const next = layout.masks.flat().findIndex((mask, index) => piece !== null && index > piece && mask !== null);
    setPiece(next < 0 ? null : next);
  }
  const clear = (index: number) => set({ tiles: withPiece(tiles, index, 0) });

  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button tone="primary" disabled={!tiles.flat().some(Boolean)} onClick={() => close(answer)}>
        Make rules
      </Button>
    </>
  );
  return (
    <Dialog title="Auto-tile from a sheet" width={900} onCancel={close} footer={footer}>
      <div className="wizard">
        <div>
          <SheetPicker
            start={tileset}
            chosen={new Set(tiles.flat())}
            onChoose={(stamp) => take(stamp.tiles.find(Boolean) ?? 0)}
            onSettle={goToNextPiece}
          />
          <p className="note" role="status">
            {piece === null ? 'Click the top left tile of the terrain.' : `Click the tile for piece ${piece + 1}.`}
          </p>
        </div>
        <div>
          <SelectField
            label="Layout"
            value={LAYOUTS.indexOf(layout)}
            options={LAYOUTS.map(({ name }, value) => ({ value, label: name }))}
            onCommit={(index) => layOut(LAYOUTS[index], topLeft)}
          />
          <p className="note">{layout.description}</p>
          <Pieces key={layout.name} layout={layout} tiles={tiles} chosen={piece} onChoose={setPiece} onClear={clear} />
          <div className="button-row">
            <p className="note">
              {piece === null
                ? 'If your sheet differs, click a piece and set it by hand.'
                : 'An empty piece mirrors another.'}
            </p>
            {piece !== null && <Button onClick={() => clear(piece)}>Empty it</Button>}
          </div>
          <Trial layout={layout} tiles={tiles} />
        </div>
      </div>
      <TargetFields valueSet={props.valueSet} ruleSets={props.ruleSets} answer={answer} set={set} />
    </Dialog>
  );
}
