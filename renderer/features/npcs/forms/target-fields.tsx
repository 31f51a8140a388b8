// The fields of an argument that aims at something: one target, or a list of waypoints.
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { findObject } from '../../../../core/scene/find-object.ts';
import { npcRulesOf } from '../../../../core/scene/npcs/behaviours.ts';
import {
  type ObjectTarget,
  parseTarget,
  printTarget,
  stopAsTarget,
  TARGET_KINDS,
  TARGET_OBJECT_KINDS,
  type TargetArgument,
  type TargetName,
} from '../../../../core/scene/npcs/targets.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { namesakesOf, objectNamesIn } from '../../../../core/scene/references/names.ts';
import { findReferred, type ObjectAddress } from '../../../../core/scene/references/reference.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { WordField } from '../../../kernel/controls/name-fields.tsx';
import { ReferenceField } from '../../../kernel/controls/ReferenceField.tsx';
import { objectChoices } from '../../../kernel/document/object-choices.ts';
import { objectTitle } from '../../../kernel/document/object-names.ts';
import { isSameData } from '../../../kernel/document/same-data.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import type { FieldProps } from '../../../ui/fields.tsx';
import { type Option, SelectField } from '../../../ui/SelectField.tsx';
import { freeFactionNames } from '../known-names.ts';
import { spawnNames, WORD_SUGGESTIONS } from '../used-words.ts';

type Props<Value> = FieldProps<Value> & { project: Project };

/** Each object alone and, for a title that several scenes have, all of those together. */
function objectOptions({ scenes }: Project, kind: 'waypoint' | 'object'): Option<ObjectTarget>[] {
  const byTitle = new Map<string, (ObjectAddress & { sceneName: string })[]>();
  for (const scene of scenes) {
    for (const { id, name } of objectChoices(
      scene,
      (each) => kind === 'waypoint' || each.name !== '',
      TARGET_OBJECT_KINDS[kind],
    )) {
      byTitle.set(name, [...(byTitle.get(name) ?? []), { scene: scene.id, object: id, sceneName: scene.name }]);
    }
  }
  const option = (label: string, addresses: ObjectAddress[]) => ({
    label,
    value: { kind, objects: addresses.map(({ scene, object }) => ({ scene, object })) },
  });
  return [...byTitle]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([title, found]) =>
      found.length === 1
        ? option(title, found)
        : [
            ...found.map((each) => option(`${title} (${each.sceneName})`, [each])),
            option(`${title} (in each scene)`, found),
          ],
    );
}

/** For a target that is none of the options: one that is missing, or lists objects that no longer share a name. */
function ownLabel(project: Project, target: TargetArgument, kind: ObjectTarget['kind']): string {
  if (typeof target === 'string') {
    const name = parseTarget(target)?.name ?? '';
    return namesakesOf(project, kind, name).length ? name : `${name} (missing)`;
  }
  const titles = ('objects' in target ? target.objects : []).flatMap(({ scene, object }) => {
    const home = findReferred(project.scenes, scene);
    const placed = home && findObject(home, object);
    return placed ? objectTitle(placed.object) : [];
  });
  return [...new Set(titles)].join(', ') || '(deleted)';
}

interface ObjectProps extends Props<TargetArgument | null> {
  kind: 'waypoint' | 'object';
  options: Option<ObjectTarget>[];
}

function ObjectTargetField({ project, kind, options, value, ...field }: ObjectProps) {
  const chosen = options.find((option) => isSameData(option.value, value));
  const own = chosen || value === null ? [] : [{ value, label: ownLabel(project, value, kind) }];
  return (
    <SelectField<TargetArgument | null> {...field} value={chosen?.value ?? value} options={[...options, ...own]} />
  );
}

/** A game can add NPCs at any time, so the name is typed. It refers by id to the spawns that have it. */
function NpcTargetField({ project, value, onCommit, ...field }: Props<TargetArgument | null>) {
  const spawns = value !== null && typeof value === 'object' && 'objects' in value ? value.objects : [];
  const name = typeof value === 'string' ? parseTarget(value)?.name : spawns.map(objectNamesIn(project)).find(Boolean);
  function set(text: string): void {
    const objects = namesakesOf(project, 'npc', text).flat();
    if (objects.length) onCommit({ kind: 'npc', objects });
    else onCommit(text ? printTarget({ kind: 'npc', name: text }) : null);
  }
  return <WordField {...field} placeholder="Needs a name" suggest={spawnNames} value={name ?? ''} onCommit={set} />;
}

/** The part of a target that follows its kind. Null while there is none yet. */
function NamedPartField({ kind, ...props }: Props<TargetArgument | null> & { kind: TargetName['kind'] }) {
  const { project, value, onCommit } = props;
  const name = (typeof value === 'string' && parseTarget(value)?.name) || '';
  const setName = (text: string) => onCommit(text ? printTarget({ kind, name: text }) : null);
  switch (kind) {
    case 'waypoint':
    case 'object':
      return <ObjectTargetField {...props} kind={kind} options={objectOptions(project, kind)} />;
    case 'npc':
      return <NpcTargetField {...props} />;
    case 'faction':
      return (
        <ReferenceField
          label="Of faction"
          elements={npcRulesOf(project).factions}
          freeNames={freeFactionNames(project)}
          value={value !== null && typeof value === 'object' && 'faction' in value ? value.faction : name}
          onCommit={(faction) => (typeof faction === 'number' ? onCommit({ kind, faction }) : setName(faction))}
        />
      );
    case 'role':
    case 'status':
      return (
        <WordField
          label={kind === 'role' ? 'Role in its unit' : 'With status'}
          placeholder="Needs a name"
          suggest={WORD_SUGGESTIONS[kind]}
          value={name}
          onCommit={setName}
        />
      );
    default:
      return null;
  }
}

export function TargetField({ label, value, onCommit, project }: Props<TargetArgument>) {
  // A kind that needs a name is no target until it has one.
  const [awaited, setAwaited] = useState<TargetName['kind'] | null>(null);
  const kind = awaited ?? (typeof value === 'string' ? parseTarget(value) : value)?.kind ?? 'self';
  function set(next: TargetArgument | null, nextKind = kind): void {
    setAwaited(next === null ? nextKind : null);
    if (next !== null && !isSameData(next, value)) onCommit(next);
  }
  return (
    <>
      <SelectField
        label={label}
        value={kind}
        options={TARGET_KINDS.map((each) => ({ value: each.kind, label: each.label }))}
        onCommit={(next) => set(parseTarget(next) && next, next)}
      />
      <NamedPartField label="Called" kind={kind} project={project} value={awaited ? null : value} onCommit={set} />
    </>
  );
}

export function WaypointsField({ value, onCommit, project }: Props<TargetArgument[]>) {
  const options = objectOptions(project, 'waypoint');
  return (
    <>
      {[...value.entries()].map(([index, stop]) => (
        <div key={index} className="field-and-button">
          <ObjectTargetField
            label={`Stop ${index + 1}`}
            kind="waypoint"
            project={project}
            options={options}
            value={stopAsTarget(stop)}
            onCommit={(next) => next && typeof next === 'object' && onCommit(value.with(index, next))}
          />
          <IconButton icon={X} label={`Remove stop ${index + 1}`} onClick={() => onCommit(value.toSpliced(index, 1))} />
        </div>
      ))}
      <DropMenu
        items={options.map((option) => ({ label: option.label, run: () => onCommit([...value, option.value]) }))}
      >
        <Button icon={Plus} disabled={!options.length}>
          {options.length ? 'Add a stop' : 'Draw waypoints first (W)'}
        </Button>
      </DropMenu>
    </>
  );
}
