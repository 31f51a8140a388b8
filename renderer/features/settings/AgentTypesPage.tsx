import { PersonStanding } from 'lucide-react';
import { Fragment } from 'react';
import { homeSurface } from '../../../core/scene/area-types.ts';
import { newAgentType } from '../../../core/scene/defaults.ts';
import { replaceElement } from '../../../core/scene/edits/navigation-types.ts';
import { renameElement } from '../../../core/scene/edits/rename.ts';
import { LIMITS } from '../../../core/scene/limits.ts';
import type { AgentType, Project } from '../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { currentAgent, currentProject } from '../../kernel/view/current.ts';
import { CheckboxField, NumberField, TextField } from '../../ui/fields.tsx';
import { Section, Swatch } from '../../ui/layout.tsx';
import { OptionalNumberField } from '../../ui/OptionalNumberField.tsx';
import { SpriteSheetField } from '../sprites/index.ts';
import { Catalogue } from './Catalogue.tsx';
import { Membership, withMember } from './membership.tsx';
import { setFields } from './set-fields.ts';

const FIRST_RADIUS = 6;

function addAgentType(project: Project, id: number, name: string): Project {
  const agent = newAgentType(id, name, FIRST_RADIUS, homeSurface(project).id);
  return { ...project, agentTypes: [...project.agentTypes, agent] };
}

const OPTIONAL_FIELDS = [
  { key: 'acceleration', label: 'Acceleration', unit: 'px/s²', placeholder: 'Instant', whole: false },
  { key: 'turnRate', label: 'Turn rate', unit: '°/s', placeholder: 'Instant', whole: false },
  { key: 'seats', label: 'Seats', placeholder: 'None', whole: true },
] as const;

const keysIn = (text: string) => [...new Set(text.split(',').map((key) => key.trim()))].filter(Boolean);

function AgentFields({ agent, project }: { agent: AgentType; project: Project }) {
  const editor = useEditor();
  const set = (label: string, fields: Partial<AgentType>) => setFields(editor, label, 'agentTypes', agent.id, fields);
  const walked = project.surfaces.filter(({ id }) => agent.surfaces.includes(id)).flatMap(({ areas }) => areas);

  function setCost(area: number, cost: number | undefined): void {
    const { [area]: _, ...others } = agent.costs;
    set('Change cost', { costs: cost === undefined ? others : { ...others, [area]: cost } });
  }

  return (
    <>
      <Section>
        <div className="settings-pair">
          <NumberField
            label="Radius"
            unit="px"
            min={0}
            max={LIMITS.radius.most}
            value={agent.radius}
            onCommit={(radius) => set('Change radius', { radius })}
          />
          <NumberField
            label="Speed"
            unit="px/s"
            min={0}
            value={agent.speed}
            onCommit={(speed) => set('Change speed', { speed })}
          />
          {OPTIONAL_FIELDS.map(({ key, whole, ...field }) => (
            <OptionalNumberField
              key={key}
              {...field}
              range={{ above: 0, whole }}
              value={agent[key]}
              onCommit={(value) => set(`Change ${field.label.toLowerCase()}`, { [key]: value })}
            />
          ))}
        </div>
        <TextField
          label="Abilities"
          placeholder="Keys that it always holds, such as: climb, swim"
          value={agent.abilities.join(', ')}
          onCommit={(text) => set('Change abilities', { abilities: keysIn(text) })}
        />
        <SpriteSheetField owner={{ list: 'agentTypes', id: agent.id }} />
      </Section>
      <Section title="Surfaces that it moves on">
        <Membership
          elements={project.surfaces}
          members={agent.surfaces}
          keepOne
          onCommit={(id, on) => set('Change surfaces', { surfaces: withMember(agent.surfaces, id, on) })}
        />
      </Section>
      <Section>
        <div className="area-rules">
          <h3>Area types</h3>
          <span className="note">Its own cost</span>
          <span className="note">Forbidden</span>
          {project.areaTypes
            .filter(({ id }) => walked.includes(id) || id in agent.costs || agent.forbiddenAreas.includes(id))
            .map(({ id, name, color, cost }) => (
              <Fragment key={id}>
                <span className="row-name">
                  <Swatch color={color} />
                  {name}
                </span>
                <OptionalNumberField
                  label={`Cost of ${name}`}
                  hideLabel
                  placeholder={String(cost)}
                  range={{ above: 0 }}
                  value={agent.costs[id]}
                  onCommit={(own) => setCost(id, own)}
                />
                <CheckboxField
                  label={`Forbid ${name}`}
                  hideLabel
                  value={agent.forbiddenAreas.includes(id)}
                  onCommit={(on) => set('Forbid area', { forbiddenAreas: withMember(agent.forbiddenAreas, id, on) })}
                />
              </Fragment>
            ))}
        </div>
      </Section>
    </>
  );
}

/** Of those that share a surface with it, the nearest in size. */
function mostAlikeAgent(gone: AgentType, others: readonly AgentType[]): AgentType {
  const sharesSurface = ({ surfaces }: AgentType) => Number(surfaces.some((id) => gone.surfaces.includes(id)));
  const sizeGap = ({ radius }: AgentType) => Math.abs(radius - gone.radius);
  return others.toSorted((a, b) => sharesSurface(b) - sharesSurface(a) || sizeGap(a) - sizeGap(b))[0];
}

export function AgentTypesPage() {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  return (
    <Catalogue
      noun="agent type"
      elements={project.agentTypes}
      firstChosen={currentAgent(editor)?.id}
      iconOf={() => <PersonStanding />}
      detailOf={({ radius }) => `radius ${radius}`}
      add={addAgentType}
      rename={(each, id, name) => renameElement(each, 'agentType', id, name)}
      remove={(each, id, by) => replaceElement(each, 'agentType', id, by)}
      mostAlike={mostAlikeAgent}
      replacementNote={() => ['Its spawns and route checks, in every scene, pass to another agent type.']}
    >
      {(agent) => <AgentFields agent={agent} project={project} />}
    </Catalogue>
  );
}
