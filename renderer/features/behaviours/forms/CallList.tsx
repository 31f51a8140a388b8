import { ArrowUp, Plus } from 'lucide-react';
import type { Condition, Signature } from '../../../../core/scene/npcs/behaviours.ts';
import { actionsOf, argumentsFor, conditionsOf } from '../../../../core/scene/npcs/calls.ts';
import { INSTANT_ACTIONS } from '../../../../core/scene/npcs/vocabulary.ts';
import { useEditorState } from '../../../kernel/context.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { ArgumentField, Card, currentRules } from '../../npcs/index.ts';

interface Props {
  title: string;
  addLabel: string;
  /** `instant` offers only the actions that take no time. */
  kind: 'action' | 'instant' | 'condition';
  calls: Condition[];
  onChange(label: string, calls: Condition[]): void;
}

const labelOf = ({ label, name }: Signature) => label || name;

/** Actions or conditions, each with the form that its signature describes. */
export function CallList({ title, addLabel, kind, calls, onChange }: Props) {
  const rules = useEditorState(currentRules);
  const noun = kind === 'condition' ? 'condition' : 'action';
  const known = kind === 'condition' ? conditionsOf(rules) : actionsOf(rules);
  const offered: Signature[] = kind === 'instant' ? [...INSTANT_ACTIONS, ...rules.gameActions] : known;
  const items = offered.map((each) => ({
    label: labelOf(each),
    run: () => onChange(`Add ${noun}`, [...calls, { name: each.name, arguments: {} }]),
  }));

  function card(call: Condition, index: number) {
    const signature = known.find(({ name }) => name === call.name);
    const change = (next: Condition) => onChange(`Change ${noun}`, calls.with(index, next));
    const { not, ...plain } = call;
    const raise = () => onChange(`Move ${noun}`, calls.toSpliced(index - 1, 2, call, calls[index - 1]));
    return (
      <Card
        key={`${index} ${call.name}`}
        title={signature ? labelOf(signature) : `${call.name} (missing)`}
        hint={signature?.description}
        hasError={!signature}
        onRemove={() => onChange(`Remove ${noun}`, calls.toSpliced(index, 1))}
        actions={
          kind === 'condition' ? (
            <Button
              tone="quiet"
              aria-pressed={not === true}
              onClick={() => change(not ? plain : { ...call, not: true })}
            >
              Not
            </Button>
          ) : (
            index > 0 && <IconButton icon={ArrowUp} label="Do it earlier" onClick={raise} />
          )
        }
      >
        {signature?.parameters.map((parameter) => (
          <ArgumentField
            key={parameter.name}
            label={parameter.label || parameter.name}
            parameter={parameter}
            value={argumentsFor(signature, call)[parameter.name]}
            onCommit={(value) => change({ ...call, arguments: { ...call.arguments, [parameter.name]: value } })}
          />
        ))}
        {signature && !signature.parameters.length && <p className="note">{signature.description}</p>}
      </Card>
    );
  }

  return (
    <Section
      title={title}
      actions={
        <DropMenu items={items}>
          <IconButton icon={Plus} label={addLabel} />
        </DropMenu>
      }
    >
      {calls.map(card)}
    </Section>
  );
}
