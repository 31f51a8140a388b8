import './import-export.css';
import { type ReactNode, useRef, useState } from 'react';
import { contentsOf } from '../../../../core/formats/importing/survey/contents.ts';
import { sightingsIn } from '../../../../core/formats/importing/survey/sightings.ts';
import { fileNameOf, foldName } from '../../../../core/formats/paths.ts';
import type { ReadProject } from '../../../../core/protocol/calls.ts';
import { expandShortRule, type ImportRule, type ShortRule, withRules } from '../../../../core/scene/import-rules.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import { messageOf } from '../../../kernel/notices.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { formatCount } from '../../../ui/format.ts';
import { NoticeText } from '../../../ui/NoticeText.tsx';
import { type Option, SelectField } from '../../../ui/SelectField.tsx';
import { PartPicture } from './PartPicture.tsx';

const GROUPS = { layer: 'Layers', intgrid: 'IntGrid values', entity: 'Entity types', tile: 'Tiles' };
const KINDS = Object.keys(GROUPS) as ShortRule['part'][];
/** A map can use thousands of tiles. The most used come first, and the rest on request. */
const ROWS_AT_A_TIME = 40;

type ImportedPart = ShortRule & { count: number };

const PARTS = { layer: 'layer', intGrid: 'intgrid', class: 'entity', tile: 'tile' } as const;

function partsOf({ project, report }: ReadProject): ImportedPart[] {
  return contentsOf(sightingsIn(project, new Map(report?.classDefaults))).flatMap(
    ({ kind, name, conditions, count, sightings }) => {
      if (kind === 'property' || kind === 'tileProperty') return [];
      const treatAs = sightings.every((each) => each.kind === 'collider') ? 'solid' : 'nothing';
      return {
        part: PARTS[kind],
        name: kind === 'intGrid' ? `${conditions.layer}:${conditions.intGrid}` : name,
        count,
        treatAs,
      };
    },
  );
}

const choiceOf = ({ treatAs, area = '' }: Pick<ShortRule, 'treatAs' | 'area'>) =>
  treatAs === 'area' ? `area ${foldName(area)}` : treatAs;

type Treatment = Pick<ShortRule, 'treatAs' | 'area'>;

interface PartRowProps {
  part: ImportedPart;
  picture: ReactNode;
  treatments: (Omit<Option<string>, 'value'> & { treatment: Treatment })[];
  onChoose(rule: ShortRule): void;
}

function PartRow({ part: { part, name, count, ...current }, picture, treatments, onChoose }: PartRowProps) {
  function choose(value: string): void {
    const chosen = treatments.find(({ treatment }) => choiceOf(treatment) === value);
    if (chosen) onChoose({ part, name, ...chosen.treatment });
  }
  return (
    <div className="import-part" data-treated={current.treatAs !== 'nothing'}>
      <span className="row-name" title={name}>
        {picture}
        {name}
      </span>
      <span className="note">{formatCount(count)} placed</span>
      <SelectField
        label={`Treat ${name} as`}
        hideLabel
        value={choiceOf(current)}
        options={treatments.map(({ treatment, ...option }) => ({ ...option, value: choiceOf(treatment) }))}
        onCommit={choose}
      />
    </div>
  );
}

function Outcome({ read: { report, warnings }, error }: { read: ReadProject; error: string | null }) {
  if (error) return <NoticeText tone="error" title="The map could not be read" details={[error]} />;
  const solids = report?.solids ?? [];
  return (
    <>
      {solids.length > 0 && <NoticeText tone="success" title="Taken as solid" details={[`${solids.join(', ')}.`]} />}
      {warnings.length > 0 && <NoticeText tone="warning" title="Warnings" details={warnings} />}
    </>
  );
}

interface ImportDialogProps {
  /** The result of the import with the current rules. */
  first: ReadProject;
  /** Says what applying would replace, if anything. */
  caution?: string;
  readWith(rules: ImportRule[]): Promise<ReadProject>;
  close: Close<ReadProject>;
}

/** Reads the map again after each choice, so that the report matches what will be applied. */
export function ImportDialog({ first, caution, readWith, close }: ImportDialogProps) {
  const [read, setRead] = useState(first);
  const [rules, setRules] = useState(first.project.source?.rules ?? []);
  const [state, setState] = useState<{ reading: boolean; error: string | null }>({ reading: false, error: null });
  const [search, setSearch] = useState('');
  const [maxRows, setMaxRows] = useState(ROWS_AT_A_TIME);
  const [choices, setChoices] = useState<Record<string, ShortRule>>({});
  const latest = useRef(rules);

  async function tryRules(next: ImportRule[]): Promise<void> {
    latest.current = next;
    setRules(next);
    if (!next.length) setChoices({});
    setState({ reading: true, error: null });
    const outcome = await readWith(next).catch(messageOf);
    if (latest.current !== next) return;
    if (typeof outcome !== 'string') setRead(outcome);
    setState({ reading: false, error: typeof outcome === 'string' ? outcome : null });
  }

  const treatments: PartRowProps['treatments'] = [
    { label: 'Not solid', treatment: { treatAs: 'nothing' } },
    { label: 'Solid', treatment: { treatAs: 'solid' } },
    ...read.project.areaTypes.map(({ name, color }) => ({
      label: `Area: ${name}`,
      color,
      treatment: { treatAs: 'area' as const, area: name },
    })),
  ];
  const parts = partsOf(read)
    .filter(({ name }) => foldName(name).includes(foldName(search.trim())))
    .map((part) => ({ ...part, ...choices[`${part.part} ${part.name}`] }));
  function choose(choice: ShortRule): void {
    setChoices({ ...choices, [`${choice.part} ${choice.name}`]: choice });
    tryRules(withRules(rules, [expandShortRule(choice)]));
  }

  return (
    <Dialog
      title={`What is solid in ${fileNameOf(read.project.source?.paths[0] ?? read.project.name)}?`}
      width={600}
      onCancel={close}
      footer={
        <>
          <Button tone="quiet" disabled={!rules.length} onClick={() => tryRules([])}>
            Reset choices
          </Button>
          <Button onClick={() => close()}>Cancel</Button>
          <Button
            tone="primary"
            data-autofocus
            disabled={state.reading || state.error !== null}
            onClick={() => close(read)}
          >
            Apply
          </Button>
        </>
      }
    >
      <p className="note">The project remembers these choices for the next import. {caution}</p>
      <div className="input">
        <input
          aria-label="Find a layer or tile"
          placeholder="Find a layer or tile"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <div className="import-parts">
        {KINDS.map((kind) => {
          const listed = parts.filter(({ part }) => part === kind);
          if (kind === 'tile') listed.sort((a, b) => b.count - a.count);
          return (
            listed.length > 0 && (
              <section key={kind}>
                <h3>{GROUPS[kind]}</h3>
                {listed.slice(0, maxRows).map((part) => (
                  <PartRow
                    key={part.name}
                    part={part}
                    picture={kind === 'tile' && <PartPicture tilesets={read.project.tilesets} name={part.name} />}
                    treatments={treatments}
                    onChoose={choose}
                  />
                ))}
                {listed.length > maxRows && (
                  <Button tone="quiet" onClick={() => setMaxRows(2 * maxRows)}>
                    Show more of the {formatCount(listed.length)}
                  </Button>
                )}
              </section>
            )
          );
        })}
        {!parts.length && (
          <p className="note">{search ? 'Nothing has that name.' : 'This map has nothing to choose among.'}</p>
        )}
      </div>
      <output className="import-outcome" aria-label="Import report">
        <Outcome read={read} error={state.error} />
      </output>
    </Dialog>
  );
}
