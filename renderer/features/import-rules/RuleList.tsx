import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MeasuredProposal } from '../../../core/formats/importing/survey/proposals.ts';
import { describeTally, type Sighting, tallyOf } from '../../../core/formats/importing/survey/sightings.ts';
import type { ImportRule } from '../../../core/scene/import-rules.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import type { Trial } from './trial.ts';
import { describeConditions, describeOutcome } from './wording.ts';

interface CardProps {
  rule: ImportRule;
  notes: string[];
  tone?: 'warning' | 'error';
  selected: boolean;
  onSelect(): void;
  actions: ReactNode;
  children?: ReactNode;
}

/** A new rule comes last, where the proposals may have pushed it out of sight. */
const reveal = (card: HTMLElement | null) => void card?.scrollIntoView({ block: 'nearest' });

function RuleCard({ rule, notes, tone, selected, onSelect, actions, children }: CardProps) {
  return (
    <li ref={selected ? reveal : undefined} className="import-rule-card" data-selected={selected}>
      <button type="button" className="import-rule-summary" aria-current={selected} onClick={onSelect}>
        <span>
          <span className="badge">{describeOutcome(rule)}</span> {describeConditions(rule)}
        </span>
        <span className="note" data-tone={tone}>
          {notes.join(' ')}
        </span>
      </button>
      <div className="import-rule-actions">{actions}</div>
      {children}
    </li>
  );
}

const catches = (caught: readonly Sighting[], sceneCount: number) =>
  `Catches ${describeTally(tallyOf(caught), sceneCount)}.`;

interface ProposalListProps {
  proposals: readonly MeasuredProposal[];
  sceneCount: number;
  chosen: unknown;
  onChoose(proposal: MeasuredProposal): void;
  onAdd(rules: ImportRule[]): void;
}

export function ProposalList({ proposals, sceneCount, chosen, onChoose, onAdd }: ProposalListProps) {
  if (!proposals.length) return null;
  return (
    <section>
      <div className="import-heading">
        <h3>Proposed rules</h3>
        <Button onClick={() => onAdd(proposals.map(({ rule }) => rule))}>Add all</Button>
      </div>
      <ul aria-label="Proposed rules">
        {proposals.map((proposal) => (
          <RuleCard
            key={JSON.stringify(proposal.rule)}
            rule={proposal.rule}
            notes={[proposal.reason, catches(proposal.caught, sceneCount)]}
            selected={proposal === chosen}
            onSelect={() => onChoose(proposal)}
            actions={
              <Button aria-label={`Add ${describeConditions(proposal.rule)}`} onClick={() => onAdd([proposal.rule])}>
                Add
              </Button>
            }
          />
        ))}
      </ul>
    </section>
  );
}

/** A rule keeps its key while it is edited and moved. */
export interface KeyedRule {
  key: number;
  rule: ImportRule;
}

interface RuleListProps {
  rules: readonly KeyedRule[];
  trials: readonly Trial[];
  sceneCount: number;
  /** The key of the rule whose `form` shows. */
  chosen: unknown;
  form: ReactNode;
  onChoose(key: number | null): void;
  onChange(rules: KeyedRule[]): void;
}

export function RuleList({ rules, trials, sceneCount, chosen, form, onChoose, onChange }: RuleListProps) {
  const swap = (a: number, b: number) => onChange(rules.with(a, rules[b]).with(b, rules[a]));
  return (
    <ol aria-label="Rules">
      {rules.map(({ key, rule }, index) => {
        const { fault, matches } = trials[index];
        const name = `rule ${index + 1}`;
        return (
          <RuleCard
            key={key}
            rule={rule}
            notes={[fault ? 'It cannot be used yet.' : catches([...matches.keys()], sceneCount)]}
            tone={fault ? 'error' : matches.size ? undefined : 'warning'}
            selected={key === chosen}
            onSelect={() => onChoose(key === chosen ? null : key)}
            actions={
              <>
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  disabled={!index}
                  onClick={() => swap(index, index - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${name} down`}
                  disabled={index === rules.length - 1}
                  onClick={() => swap(index, index + 1)}
                />
                <IconButton
                  icon={Trash2}
                  label={`Delete ${name}`}
                  onClick={() => onChange(rules.toSpliced(index, 1))}
                />
              </>
            }
          >
            {key === chosen && form}
          </RuleCard>
        );
      })}
    </ol>
  );
}
