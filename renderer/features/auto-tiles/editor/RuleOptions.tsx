// The rarer settings of a rule.
import type { Point } from '../../../../core/geometry/point.ts';
import type { Modulo, Noise, TileRule } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import { withFields } from '../../../../core/scene/sharing.ts';
import { CheckboxField, NumberField } from '../../../ui/fields.tsx';
import type { NumberRange } from '../../../ui/read-number.ts';
import { SelectField } from '../../../ui/SelectField.tsx';

export interface RuleProps {
  rule: TileRule;
  set(label: string, fields: Partial<TileRule>): void;
}

const MOST_SEED = 9_999_999;
const MOST_CELLS = LIMITS.sceneTiles.most;
const DISTANCE = { min: -LIMITS.ruleOffset.most, max: LIMITS.ruleOffset.most, whole: true };
const EVERY_CELL: Modulo = { columns: 1, rows: 1, firstColumn: 0, firstRow: 0 };
const NO_JITTER = { left: 0, top: 0, right: 0, bottom: 0 };

interface PairProps extends NumberRange {
  label: string;
  value: Point;
  onCommit(value: Point): void;
}

function PairField({ label, value, onCommit, ...range }: PairProps) {
  return (
    <div className="field pair-field">
      <span>{label}</span>
      {(['x', 'y'] as const).map((axis) => (
        <NumberField
          key={axis}
          {...range}
          label={`${label} ${axis.toUpperCase()}`}
          hideLabel
          unit={axis}
          value={value[axis]}
          onCommit={(next) => onCommit({ ...value, [axis]: next })}
        />
      ))}
    </div>
  );
}

export function NoiseFields({ rule: { noise, id }, set }: RuleProps) {
  const change = (fields: Partial<Noise>) => set("Change rule's noise", { noise: noise && { ...noise, ...fields } });
  const usual = { seed: id % MOST_SEED, scale: 0.2, octaves: 2 };
  return (
    <>
      <CheckboxField
        label="Noise"
        value={!!noise}
        onCommit={(on) => set("Change rule's noise", { noise: on ? usual : undefined })}
      />
      {noise && (
        <>
          <NumberField
            label="Patch size"
            unit="cells"
            min={1}
            max={1000}
            value={Number((1 / noise.scale).toFixed(1))}
            onCommit={(cells) => change({ scale: 1 / cells })}
          />
          <NumberField
            label="Roughness"
            min={1}
            max={LIMITS.noiseOctaves.most}
            whole
            value={noise.octaves}
            onCommit={(octaves) => change({ octaves })}
          />
          <NumberField
            label="Noise seed"
            min={0}
            max={MOST_SEED}
            whole
            value={noise.seed}
            onCommit={(seed) => change({ seed })}
          />
        </>
      )}
    </>
  );
}

export function ModuloFields({ rule, set }: RuleProps) {
  const modulo = rule.modulo ?? EVERY_CELL;
  function change(fields: Partial<Modulo>): void {
    const next = withFields(modulo, fields);
    set("Change rule's modulo", { modulo: next.columns > 1 || next.rows > 1 ? next : undefined });
  }
  return (
    <>
      <PairField
        label="Every"
        {...{ min: 1, max: MOST_CELLS, whole: true }}
        value={{ x: modulo.columns, y: modulo.rows }}
        onCommit={({ x, y }) => change({ columns: x, rows: y })}
      />
      {rule.modulo && (
        <>
          <PairField
            label="From cell"
            {...{ min: -MOST_CELLS, max: MOST_CELLS, whole: true }}
            value={{ x: modulo.firstColumn, y: modulo.firstRow }}
            onCommit={({ x, y }) => change({ firstColumn: x, firstRow: y })}
          />
          <SelectField<Modulo['stagger']>
            label="Stagger"
            value={modulo.stagger}
            options={[
              { value: undefined, label: 'None' },
              { value: 'rows', label: 'Rows' },
              { value: 'columns', label: 'Columns' },
            ]}
            onCommit={(stagger) => change({ stagger })}
          />
        </>
      )}
    </>
  );
}

export function PlacementFields({ rule, set }: RuleProps) {
  const { left, top, right, bottom } = rule.jitter ?? NO_JITTER;
  const setJitter = (jitter: typeof NO_JITTER) =>
    set("Change rule's random offset", { jitter: Object.values(jitter).some(Boolean) ? jitter : undefined });
  return (
    <>
      {rule.blocks.some((block) => block.flat().length > 1) && (
        <PairField
          label="Pivot, %"
          {...{ min: 0, max: 100 }}
          value={{ x: rule.pivot.x * 100, y: rule.pivot.y * 100 }}
          onCommit={({ x, y }) => set("Move rule's pivot", { pivot: { x: x / 100, y: y / 100 } })}
        />
      )}
      <PairField
        label="Offset"
        {...DISTANCE}
        value={rule.offset}
        onCommit={(offset) => set("Change rule's offset", { offset })}
      />
      <PairField
        label="Scatter from"
        {...DISTANCE}
        value={{ x: left, y: top }}
        onCommit={({ x, y }) => setJitter({ left: x, top: y, right: Math.max(x, right), bottom: Math.max(y, bottom) })}
      />
      <PairField
        label="Scatter to"
        {...DISTANCE}
        value={{ x: right, y: bottom }}
        onCommit={({ x, y }) => setJitter({ left: Math.min(x, left), top: Math.min(y, top), right: x, bottom: y })}
      />
      <NumberField
        label="Tile opacity"
        unit="%"
        min={0}
        max={100}
        value={rule.opacity * 100}
        onCommit={(percent) => set("Change rule's opacity", { opacity: percent / 100 })}
      />
    </>
  );
}
