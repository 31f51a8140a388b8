import './import-rules.css';
import { Plus } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { isNothingSolidWarning } from '../../../core/formats/importing/solids.ts';
import type { Content } from '../../../core/formats/importing/survey/contents.ts';
import { type MeasuredProposal, proposeRules } from '../../../core/formats/importing/survey/proposals.ts';
import { surveyOf } from '../../../core/formats/importing/survey/survey.ts';
import { counted } from '../../../core/formats/text.ts';
import { sameItems } from '../../../core/same-items.ts';
import type { ImportRule } from '../../../core/scene/import-rules.ts';
import { useEditor } from '../../kernel/context.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import type { OpenProject } from '../../kernel/host/host.ts';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import { messageOf } from '../../kernel/notices.ts';
import { readCanvasTheme } from '../../kernel/overlays/theme.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Swatch } from '../../ui/layout.tsx';
import { NoticeText } from '../../ui/NoticeText.tsx';
import { ContentsList } from './ContentsList.tsx';
import { MapPreview } from './MapPreview.tsx';
import { colorOf, Outcome, outcomesOf } from './Outcome.tsx';
import { RuleForm } from './RuleForm.tsx';
import { type KeyedRule, ProposalList, RuleList } from './RuleList.tsx';
import { RulesFileButtons } from './RulesFileButtons.tsx';
import { decidingMatch, trialsOn } from './trial.ts';

export interface RulesRequest {
  /** From `host.previewImport`. It is closed with the dialog. */
  preview: OpenProject;
  /** Those to start from. */
  rules: readonly ImportRule[];
  /** False, or a rejection, leaves the dialog open with its rules. */
  apply(rules: ImportRule[]): Promise<boolean>;
}

type Props = RulesRequest & { images: ImageLibrary; close(): void };

/** What the map shows: a rule by its key, a proposal, one thing that the maps contain, or else the whole outcome. */
type Choice = number | MeasuredProposal | Content | null;

function studyOf({ project }: OpenProject) {
  const survey = surveyOf(project);
  return { survey, proposals: proposeRules(survey), tryRule: trialsOn(survey), theme: readCanvasTheme() };
}

export function ImportDialog({ preview, rules: firstRules, apply, images, close }: Props) {
  const editor = useEditor();
  useStore(images);
  const { project, warnings } = preview;
  const sceneCount = project.scenes.length;
  const { survey, proposals, tryRule, theme } = useMemo(() => studyOf(preview), [preview]);
  const [rules, setRules] = useState<KeyedRule[]>(() => firstRules.map((rule, key) => ({ key, rule })));
  const [choice, setChoice] = useState<Choice>(null);
  const [state, setState] = useState<{ isApplying?: boolean; error?: string }>({});
  const nextKey = useRef(firstRules.length);

  const trials = useMemo(() => rules.map(({ rule }) => tryRule(rule)), [rules, tryRule]);
  const outcomes = useMemo(() => outcomesOf(survey, trials), [survey, trials]);
  const openProposals = proposals.filter(({ changed }) => changed.some((each) => !decidingMatch(trials, each)));
  const chosenIndex = rules.findIndex(({ key }) => key === choice);
  const chosenTrial = chosenIndex < 0 ? undefined : trials[chosenIndex];
  const marks = useMemo(() => {
    const other = typeof choice === 'object' && choice && ('caught' in choice ? choice.caught : choice.sightings);
    const chosen = chosenTrial ? [...chosenTrial.matches.keys()] : other;
    if (chosen) return new Map(chosen.map((each) => [each, theme.route]));
    return new Map([...outcomes].flatMap(([kind, all]) => all.map((each) => [each, colorOf(kind, theme)] as const)));
  }, [choice, chosenTrial, outcomes, theme]);

  function add(added: ImportRule[], opensForm = false): void {
    const keyed = added.map((rule) => ({ key: nextKey.current++, rule }));
    setRules([...rules, ...keyed]);
    setChoice(opensForm ? keyed[0].key : null);
    setState({});
  }
  const toggle = (picked: Choice) => setChoice(picked === choice ? null : picked);
  const fail = (error: unknown) => setState({ error: messageOf(error) });

  async function applyRules(): Promise<void> {
    setState({ isApplying: true });
    if (await apply(rules.map(({ rule }) => rule))) close();
    else setState({});
  }

  /** Esc is easily pressed once too often, and there is no undo for this. */
  async function dismiss(): Promise<void> {
    if (state.isApplying) return;
    const isSame = sameItems(
      rules.map(({ rule }) => rule),
      firstRules,
    );
    const question = {
      title: 'Discard the changes to the rules?',
      message: 'They are not applied yet.',
      danger: 'Discard',
    };
    if (isSame || (await askChoice(editor, question))) close();
  }

  const footer = (
    <>
      <RulesFileButtons rules={rules.map(({ rule }) => rule)} onLoad={add} onError={fail} />
      <Button disabled={state.isApplying} onClick={() => close()}>
        Cancel
      </Button>
      <Button
        tone="primary"
        data-autofocus
        disabled={state.isApplying || trials.some(({ fault }) => fault)}
        onClick={() => applyRules().catch(fail)}
      >
        {state.isApplying ? 'Importing…' : 'Apply'}
      </Button>
    </>
  );
  const form = chosenTrial && (
    <RuleForm
      {...{ survey, project }}
      trial={chosenTrial}
      onChange={(rule) => setRules((all) => all.map((each) => (each.key === choice ? { ...each, rule } : each)))}
    />
  );
  const title = `Import rules for ${project.name}${sceneCount > 1 ? ` (${counted(sceneCount, 'map')})` : ''}`;

  return (
    <Dialog title={title} width={1240} onCancel={dismiss} footer={footer}>
      <div className="import-columns" inert={state.isApplying}>
        <ContentsList
          contents={survey.contents}
          chosen={choice}
          tilesets={project.tilesets}
          images={images}
          onChoose={toggle}
          onAddRule={({ conditions }) => add([{ ...conditions, is: 'solid' }], true)}
        />
        <div className="import-pane import-rules">
          <ProposalList proposals={openProposals} {...{ sceneCount }} chosen={choice} onChoose={toggle} onAdd={add} />
          <section>
            <div className="import-heading">
              <h3>Rules</h3>
              <Button icon={Plus} onClick={() => add([{ layer: '', is: 'solid' }], true)}>
                New rule
              </Button>
            </div>
            <RuleList
              {...{ rules, trials, sceneCount, form }}
              chosen={choice}
              onChoose={setChoice}
              onChange={setRules}
            />
            <p className="note">
              {rules.length ? 'A later rule outweighs an earlier one.' : 'None yet. Use + beside a name on the left.'}{' '}
              The project remembers its rules.
            </p>
          </section>
        </div>
        <MapPreview {...{ project, images, marks }}>
          {(chosenTrial || (choice !== null && typeof choice === 'object')) && (
            <div className="import-chosen">
              <span>
                <Swatch color={theme.route} />
                The map shows only what is selected.
              </span>
              <Button tone="quiet" onClick={() => setChoice(null)}>
                Show all
              </Button>
            </div>
          )}
          {state.error && <NoticeText tone="error" title="That did not work" details={[state.error]} />}
          <Outcome
            {...{ outcomes, sceneCount, theme }}
            warnings={warnings.filter((each) => !isNothingSolidWarning(each))}
          />
        </MapPreview>
      </div>
    </Dialog>
  );
}
