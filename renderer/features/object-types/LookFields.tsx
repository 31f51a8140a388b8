// All that a type has besides its fields.
import type { Point } from '../../../core/geometry/point.ts';
import { fitsShape, KIND_NAMES, KINDS, newRole, valuesOf } from '../../../core/scene/kinds/kinds.ts';
import { LIMITS } from '../../../core/scene/limits.ts';
import type { ObjectType } from '../../../core/scene/object-types/object-type.ts';
import { type Tile, tileIdOf } from '../../../core/scene/tile.ts';
import { tilePicture, tilesetOf } from '../../../core/scene/tilesets.ts';
import { useEditor } from '../../kernel/context.ts';
import { WordsField } from '../../kernel/controls/name-fields.tsx';
import { SHAPE_TITLES } from '../../kernel/document/object-names.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { ColorField, NumberField, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { WORD_SUGGESTIONS } from '../npcs/index.ts';
import { FieldControl, roleForNewObject, shownFields } from '../objects/index.ts';
import { SpriteSheetField } from '../sprites/index.ts';
import { type SetType, typeSetter } from './change.ts';
import { PictureField } from './PictureField.tsx';

const SHAPES = ['rectangle', 'ellipse', 'point'] as const;

const PIVOTS = ['top', 'middle', 'bottom'].flatMap((row, y) =>
  ['left', 'centre', 'right'].map((column, x) => ({ name: `Pivot at the ${row} ${column}`, x: x / 2, y: y / 2 })),
);

function PivotField({ value, onCommit }: { value: Point; onCommit(pivot: Point): void }) {
  return (
    <div className="field">
      <span>Pivot</span>
      <div className="pivot-field">
        <div className="pivot-grid">
          {PIVOTS.map(({ name, x, y }) => (
            <button
              key={name}
              type="button"
              aria-label={name}
              aria-pressed={x === value.x && y === value.y}
              onClick={() => onCommit({ x, y })}
            />
          ))}
        </div>
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={`Pivot ${axis.toUpperCase()}`}
            hideLabel
            unit={axis.toUpperCase()}
            min={0}
            max={1}
            step={0.1}
            value={value[axis]}
            onCommit={(share) => onCommit({ ...value, [axis]: share })}
          />
        ))}
      </div>
    </div>
  );
}

function RoleSection({ type, set }: { type: ObjectType; set: SetType }) {
  const editor = useEditor();
  const { role } = type;
  const kinds = KIND_NAMES.filter((kind) => kind === role.kind || fitsShape(kind, type.tile ? 'prop' : type.shape));
  return (
    <Section>
      <SelectField
        label="Role"
        value={role.kind}
        options={kinds.map((kind) => ({ value: kind, label: KINDS[kind].label }))}
        onCommit={(kind) => set('Change role', { role: roleForNewObject(editor, kind) })}
      />
      {shownFields(role).map(([name, field]) => (
        <FieldControl
          key={`${role.kind} ${name}`}
          field={field}
          label={field.label}
          value={valuesOf(role)[name]}
          onCommit={(value) => set('Change role', { role: newRole(role.kind, { ...valuesOf(role), [name]: value }) })}
        />
      ))}
      {role.kind !== 'none' && <p className="note">{KINDS[role.kind].description}</p>}
    </Section>
  );
}

export function LookFields({ type }: { type: ObjectType }) {
  const editor = useEditor();
  const set = typeSetter(editor, type.id);
  const hasSize = type.tile !== undefined || type.shape !== 'point';

  /** A new picture brings its size. */
  function setPicture(tile?: Tile): void {
    const tileset = tile && tilesetOf(currentProject(editor).tilesets, tile);
    const { width, height } = tile && tileset ? tilePicture(tileset, tileIdOf(tile)).rect : type;
    set('Change picture', { tile, width, height });
  }

  return (
    <>
      <Section>
        <PictureField value={type.tile} onCommit={setPicture} />
        {!type.tile && (
          <SelectField
            label="Shape"
            value={type.shape}
            options={SHAPES.map((shape) => ({ value: shape, label: SHAPE_TITLES[shape] }))}
            onCommit={(shape) => set('Change shape', { shape })}
          />
        )}
        <ColorField label="Colour" value={type.color} onCommit={(color) => set('Change colour', { color })} />
        {hasSize && (
          <>
            <div className="field">
              <span>Size</span>
              <div className="pivot-field">
                {(
                  [
                    ['width', 'Width'],
                    ['height', 'Height'],
                  ] as const
                ).map(([side, label]) => (
                  <NumberField
                    key={side}
                    label={label}
                    hideLabel
                    unit={label[0]}
                    above={0}
                    max={LIMITS.coordinate.most}
                    value={type[side]}
                    onCommit={(length) => set('Change size', { [side]: length })}
                  />
                ))}
              </div>
            </div>
            <PivotField value={type.pivot} onCommit={(pivot) => set('Change pivot', { pivot })} />
          </>
        )}
        <SpriteSheetField owner={{ list: 'objectTypes', id: type.id }} />
        <WordsField
          label="Tags"
          value={type.tags}
          suggest={WORD_SUGGESTIONS.tag}
          onCommit={(tags) => set('Change tags', { tags })}
        />
        <TextField
          label="Description"
          placeholder="None"
          value={type.description ?? ''}
          onCommit={(text) => set('Change description', { description: text.trim() || undefined })}
        />
      </Section>
      <RoleSection type={type} set={set} />
    </>
  );
}
