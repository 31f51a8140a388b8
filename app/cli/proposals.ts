import type { ImportReport } from '../../core/formats/import.ts';
import { compileRules, matchesOf } from '../../core/formats/importing/rules/rule.ts';
import { printRules } from '../../core/formats/importing/rules/rules-file.ts';
import { proposeRules } from '../../core/formats/importing/survey/proposals.ts';
import { describeTally, type Sighting, tallyOf } from '../../core/formats/importing/survey/sightings.ts';
import { type Survey, surveyOf } from '../../core/formats/importing/survey/survey.ts';
import type { ImportRule, Project } from '../../core/scene/project.ts';
import { tell } from './terminal.ts';

/** No more than a person would read. */
const MOST_CHOICES_LISTED = 20;
const SHORT_FORMS = { layer: 'layer', intGrid: 'intgrid', class: 'entity' };

function tellChoices({ contents }: Survey): void {
  const choices = Object.entries(SHORT_FORMS).flatMap(([kind, part]) =>
    contents
      .filter((content) => content.kind === kind)
      .map(
        ({ name, conditions }) => `${part}:${kind === 'intGrid' ? `${conditions.layer}:${conditions.intGrid}` : name}`,
      ),
  );
  if (choices.length) tell('Choose with any of these:');
  for (const choice of choices.slice(0, MOST_CHOICES_LISTED)) tell(`  --solid ${JSON.stringify(choice)}`);
  if (choices.length > MOST_CHOICES_LISTED) tell(`  and ${choices.length - MOST_CHOICES_LISTED} more`);
}

/** Tells the rules that the maps seem to need beyond `rules`, as a file that is ready to save. */
export function tellProposals(project: Project, report: ImportReport, rules: readonly ImportRule[]): void {
  const survey = surveyOf(project);
  const settled = compileRules(rules);
  const isOpen = ({ subject }: Sighting) => !matchesOf(settled, subject).length;
  const proposals = proposeRules(survey).filter(({ changed }) => changed.some(isOpen));
  if (!report.solids.length && !proposals.some(({ rule }) => rule.is === 'solid')) tellChoices(survey);
  if (!proposals.length) return;
  tell('These rules may fit. To use them, save them in a file and add --rules FILE:');
  for (const line of printRules(proposals.map(({ rule }) => rule)).split('\n')) tell(line);
  proposals.forEach(({ reason, caught }, index) => {
    tell(`${index + 1}. ${reason} It catches ${describeTally(tallyOf(caught), project.scenes.length)}.`);
  });
}
