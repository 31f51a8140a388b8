import { ImageUp } from 'lucide-react';
import { fileNameOf } from '../../../core/formats/paths.ts';
import { asTileset, recut } from '../../../core/scene/edits/sprite-sheets.ts';
import { LIMITS } from '../../../core/scene/limits.ts';
import type { SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { sheetSize } from '../../../core/scene/tilesets.ts';
import { useEditor } from '../../kernel/context.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { choosePicture } from '../project/index.ts';
import type { SheetEdit } from './sheet-edits.ts';

const MEASURES = [
  ['frameWidth', 'Width', 1],
  ['frameHeight', 'Height', 1],
  ['margin', 'Margin', 0],
  ['spacing', 'Spacing', 0],
] as const;

const TURNINGS = [
  { value: 'mirror', label: 'Mirror' },
  { value: 'rotate', label: 'Rotate' },
  { value: 'none', label: 'None' },
] as const;

const { most } = LIMITS.tileSize;

/** How the image is cut into frames, and how a frame lies on the map. */
export function SheetFields({ sheet, edit }: { sheet: SpriteSheet; edit: SheetEdit }) {
  const editor = useEditor();
  const { image, margin, spacing, pivot } = sheet;
  const { columns, rows } = sheetSize(asTileset(sheet));
  const cut = (fields: Parameters<typeof recut>[1]) => edit('Cut sprite sheet', (before) => recut(before, fields));
  const set = (label: string, fields: Partial<SpriteSheet>) => edit(label, (before) => ({ ...before, ...fields }));
  const sideFor = (pixels: number, count: number) => Math.floor((pixels - margin + spacing) / count) - spacing;

  async function replaceImage(): Promise<void> {
    try {
      const next = await choosePicture(editor);
      if (next) edit('Replace image', (before) => recut(before, { image: next }));
    } catch (error) {
      editor.notices.fail('The image was not replaced', error);
    }
  }

  return (
    <>
      <Section
        title={`Frames of ${fileNameOf(image.path)}`}
        actions={<IconButton icon={ImageUp} label="Replace image…" onClick={replaceImage} />}
      >
        <div className="sprite-pairs">
          <NumberField
            label="Columns"
            value={columns}
            min={1}
            whole
            onCommit={(count) => cut({ frameWidth: sideFor(image.width, count) })}
          />
          <NumberField
            label="Rows"
            value={rows}
            min={1}
            whole
            onCommit={(count) => cut({ frameHeight: sideFor(image.height, count) })}
          />
          {MEASURES.map(([key, label, min]) => (
            <NumberField
              key={key}
              label={label}
              unit="px"
              value={sheet[key]}
              min={min}
              max={most}
              whole
              onCommit={(value) => cut({ [key]: value })}
            />
          ))}
        </div>
      </Section>
      <Section title="On the map">
        <div className="sprite-pairs">
          {(['x', 'y'] as const).map((axis) => (
            <NumberField
              key={axis}
              label={`Pivot ${axis.toUpperCase()}`}
              unit="px"
              min={-most}
              max={most}
              value={pivot[axis]}
              onCommit={(value) => set('Move pivot', { pivot: { ...pivot, [axis]: value } })}
            />
          ))}
          <NumberField
            label="Scale"
            unit="%"
            min={1}
            max={10_000}
            value={100 * sheet.scale}
            onCommit={(percent) => set('Scale sprite', { scale: percent / 100 })}
          />
          <SelectField
            label="Turning"
            value={sheet.turning}
            options={TURNINGS}
            onCommit={(turning) => set('Change turning', { turning })}
          />
        </div>
      </Section>
    </>
  );
}
