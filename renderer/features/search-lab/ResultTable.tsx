import { ArrowLeftRight } from 'lucide-react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { Tooltip } from '../../ui/Button.tsx';
import { formatCount, formatMilliseconds } from '../../ui/format.ts';
import { Swatch } from '../../ui/layout.tsx';
import { changeExperiment, searchLabOf } from './lab.ts';
import type { Measure } from './queries/search-lab.ts';
import { keyOf, rowsOf } from './rows.ts';
import { FAILURE_NAMES } from './words.ts';

const formatDuration = (time: number) => (time < 999.5 ? formatMilliseconds(time) : `${(time / 1000).toFixed(1)} s`);

function formatExcess(cost: number, own: number): string {
  const percent = cost === own ? 0 : 100 * (cost / own - 1);
  if (!Number.isFinite(percent)) return '–';
  if (percent >= 100) return `${formatCount(Number((cost / own).toFixed(percent < 900 ? 1 : 0)))}×`;
  const digits = Math.abs(percent).toFixed(Math.abs(percent) < 10 ? 1 : 0);
  return `${percent < 0 && Number(digits) ? '−' : '+'}${digits}%`;
}

interface CellsProps {
  measure: Measure | undefined;
  own: Measure | undefined;
  maxExpanded: number;
  /** Its line may cut through walls. */
  isEstimate?: boolean;
}

function Cells({ measure, own, maxExpanded, isEstimate }: CellsProps) {
  if (!measure) {
    return (
      <td colSpan={4} className="note">
        …
      </td>
    );
  }
  const hasRun = measure.expanded > 0 || measure.outcome === 'found' || measure.outcome === 'no-route';
  return (
    <>
      {hasRun && (
        <td className="lab-bar">
          <i style={{ width: `${(100 * measure.expanded) / maxExpanded}%` }} />
          <span>{formatCount(measure.expanded)}</span>
        </td>
      )}
      {hasRun && <td>{formatDuration(measure.milliseconds)}</td>}
      {measure.outcome === 'found' ? (
        <>
          <td>
            {isEstimate && '≈ '}
            {formatCount(Math.round(measure.length))}
          </td>
          <td>
            {measure === own || own?.outcome !== 'found'
              ? formatCount(Math.round(measure.cost))
              : formatExcess(measure.cost, own.cost)}
          </td>
        </>
      ) : (
        <td colSpan={hasRun ? 2 : 4} className="lab-failure">
          {FAILURE_NAMES[measure.outcome]}
        </td>
      )}
    </>
  );
}

/** The route under each algorithm or on each graph, beside Polku's own. A row's name replays it. */
export function ResultTable() {
  const lab = searchLabOf(useEditor());
  const { experiment, comparison, measures } = useEditorState(() => {
    const state = lab.getState();
    return { experiment: state.experiment, comparison: state.comparison, measures: state.measures };
  });
  const rows = rowsOf({ experiment, comparison }).map((row) => ({ ...row, measure: measures[keyOf(row.experiment)] }));
  const own = measures[keyOf(null)];
  const maxExpanded = Math.max(1, own?.expanded ?? 0, ...rows.map(({ measure }) => measure?.expanded ?? 0));
  const other = comparison === 'algorithm' ? 'graph' : 'algorithm';
  return (
    <table className="lab-table" aria-label="Search results">
      <thead>
        <tr>
          <th scope="col">
            <Tooltip label={`Compare ${other}s instead`} side="top">
              <button type="button" onClick={() => lab.setState({ comparison: other })}>
                By {comparison}
                <ArrowLeftRight />
              </button>
            </Tooltip>
          </th>
          {['Expanded', 'Time', 'Length', 'Cost'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, experiment: each, measure }) => (
          <tr key={label} className="lab-row">
            <th scope="row">
              <button
                type="button"
                aria-pressed={keyOf(each) === keyOf(experiment)}
                onClick={() => changeExperiment(lab, each)}
              >
                {label}
              </button>
            </th>
            <Cells measure={measure} own={own} maxExpanded={maxExpanded} isEstimate={each.graph === 'regions'} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            <Swatch color="var(--map-route)" />
            Polku
          </th>
          <Cells measure={own} own={own} maxExpanded={maxExpanded} />
        </tr>
      </tfoot>
    </table>
  );
}
