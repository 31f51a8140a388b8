import { usesHeuristic } from '../../../core/search-lab/algorithms.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { NumberField } from '../../ui/fields.tsx';
import { OptionalNumberField } from '../../ui/OptionalNumberField.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { changeExperiment, searchLabOf } from './lab.ts';
import { ALGORITHM_OPTIONS, GRAPH_OPTIONS, HEURISTIC_OPTIONS } from './words.ts';

const MAX_WEIGHT = 100;

export function Settings() {
  const lab = searchLabOf(useEditor());
  const { graph, algorithm, heuristic, weight, depthLimit } = useEditorState(() => lab.getState().experiment);
  return (
    <div className="lab-settings">
      <SelectField
        label="Graph"
        value={graph}
        options={GRAPH_OPTIONS}
        onCommit={(value) => changeExperiment(lab, { graph: value })}
      />
      <SelectField
        label="Algorithm"
        value={algorithm}
        options={ALGORITHM_OPTIONS}
        onCommit={(value) => changeExperiment(lab, { algorithm: value })}
      />
      <SelectField
        label="Heuristic"
        value={heuristic}
        options={HEURISTIC_OPTIONS}
        disabled={!usesHeuristic(algorithm)}
        onCommit={(value) => changeExperiment(lab, { heuristic: value })}
      />
      <NumberField
        label="Weight"
        value={weight}
        min={0}
        max={MAX_WEIGHT}
        step={0.1}
        disabled={algorithm !== 'a-star'}
        onCommit={(value) => changeExperiment(lab, { weight: value })}
      />
      <OptionalNumberField
        label="Depth limit"
        value={depthLimit ?? undefined}
        range={{ min: 1, whole: true }}
        placeholder="None"
        unit={depthLimit === null ? undefined : 'moves'}
        onCommit={(value) => changeExperiment(lab, { depthLimit: value ?? null })}
      />
    </div>
  );
}
