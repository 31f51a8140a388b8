import { Replace } from 'lucide-react';
import type { Point } from '../../../../core/geometry/point.ts';
import {
  centredOn,
  figureCentre,
  movedFigure,
  reshapedFigure,
  turnedFigure,
} from '../../../../core/scene/edits/figures.ts';
import { fitsShape } from '../../../../core/scene/kinds/kinds.ts';
import type { PropShape, SceneObject, Shape } from '../../../../core/scene/objects.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { SHAPE_TITLES } from '../../../kernel/document/object-names.ts';
import { currentScene } from '../../../kernel/view/current.ts';
import { onMap, stepLabel } from '../../../kernel/view/selection.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { TextAreaField } from '../../../ui/TextAreaField.tsx';
import { tileView } from '../../tiles/index.ts';
import { frameAround, MIDDLE, stretching } from '../selection-frame.ts';
import { naturalSize } from '../tools/prop.ts';
import type { Binding } from './binding.ts';

const KINDS = ['rectangle', 'ellipse', 'capsule', 'polygon', 'polyline', 'point', 'text', 'prop'] as const;
const TOP_LEFT = { x: 0, y: 0 };
const ORIGINS = ['Top', 'Middle', 'Bottom'].flatMap((row, down) =>
  ['left', 'centre', 'right'].map((column, across) => ({
    value: `${across / 2},${down / 2}`,
    label: `${row} ${column}`,
  })),
);

export function PointFields({ at, onCommit }: { at: Point; onCommit(by: Point): void }) {
  return (['x', 'y'] as const).map((axis) => (
    <NumberField
      key={axis}
      label={axis.toUpperCase()}
      value={at[axis]}
      onCommit={(value) => onCommit({ x: 0, y: 0, [axis]: value - at[axis] })}
    />
  ));
}

/** The picture's middle stays where it is. */
function withProp(object: SceneObject, changes: Partial<PropShape>): SceneObject {
  if (object.shape.kind !== 'prop') return object;
  return centredOn({ ...object, shape: { ...object.shape, ...changes } }, figureCentre(object));
}

function PropFields({ binding: { field, edit } }: { binding: Binding }) {
  const editor = useEditor();
  const tile = useEditorState((editor) => tileView(editor).getState().stamp?.tiles[0] ?? 0);
  const size = naturalSize(editor, tile);
  const origin = field(
    'Origin',
    ({ shape }) => (shape.kind === 'prop' ? `${shape.anchor.x},${shape.anchor.y}` : ''),
    (object, shares) => {
      const [x, y] = shares.split(',').map(Number);
      return withProp(object, { anchor: { x, y } });
    },
  );
  return (
    <>
      <SelectField {...origin} options={ORIGINS} />
      <div className="object-actions">
        <Button
          icon={Replace}
          disabled={!size}
          onClick={() => edit('Replace tile', (object) => withProp(object, { tile, ...size }))}
        >
          Use the chosen tile
        </Button>
      </div>
    </>
  );
}

/** For several objects, shows the position and size of their bounding box. */
export function ShapeFields({ binding }: { binding: Binding }) {
  const { selected, field, edit } = binding;
  const { tileWidth } = currentScene(useEditor());
  const frame = frameAround(selected);
  const [{ object, offset }] = selected;
  const { shape } = object;
  const lone = selected.length === 1;
  const allAre = (kind: Shape['kind']) => selected.every((each) => each.object.shape.kind === kind);
  const kinds = KINDS.filter(
    (kind) => allAre(kind) || (kind !== 'prop' && selected.every((each) => fitsShape(each.object.role.kind, kind))),
  );
  const stretch = (anchor: Point, x: number, y: number) =>
    edit(stepLabel('Scale', selected), stretching(frame, anchor, { x, y }));
  return (
    <Section title="Shape">
      <div className="field-pair">
        <PointFields
          at={lone ? onMap(object, offset) : frame}
          onCommit={(by) => edit(stepLabel('Move', selected), (each) => movedFigure(each, by))}
        />
        {(frame.width > 0 || frame.height > 0) && (
          <>
            <NumberField
              label="W"
              above={0}
              disabled={!frame.width}
              value={frame.width}
              onCommit={(width) => stretch(TOP_LEFT, width / frame.width, 1)}
            />
            <NumberField
              label="H"
              above={0}
              disabled={!frame.height}
              value={frame.height}
              onCommit={(height) => stretch(TOP_LEFT, 1, height / frame.height)}
            />
          </>
        )}
      </div>
      {lone && shape.kind === 'ellipse' && shape.width === shape.height && shape.width > 0 && (
        <NumberField
          label="Radius"
          unit="px"
          above={0}
          value={shape.width / 2}
          onCommit={(radius) => stretch(MIDDLE, (2 * radius) / shape.width, (2 * radius) / shape.width)}
        />
      )}
      <NumberField
        unit="°"
        {...field(
          'Rotation',
          ({ rotation }) => rotation,
          (each, degrees) => turnedFigure(each, figureCentre(each), degrees - each.rotation),
        )}
      />
      <SelectField
        options={kinds.map((kind) => ({ value: kind, label: SHAPE_TITLES[kind] }))}
        {...field<Shape['kind']>(
          'Shape',
          (each) => each.shape.kind,
          (each, kind) => (kind === 'prop' ? each : reshapedFigure(each, kind, tileWidth)),
        )}
      />
      {allAre('prop') && <PropFields binding={binding} />}
    </Section>
  );
}

export function TextShapeField({ binding: { selected, field } }: { binding: Binding }) {
  if (selected.length > 1 || selected[0].object.shape.kind !== 'text') return null;
  const text = field(
    'Text',
    ({ shape }) => (shape.kind === 'text' ? shape.text : ''),
    (object, typed) => (object.shape.kind === 'text' ? { ...object, shape: { ...object.shape, text: typed } } : object),
  );
  return <TextAreaField {...text} />;
}
