import { Flag } from 'lucide-react';
import { type Faction, npcRulesOf } from '../../../../core/scene/npcs/behaviours.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { findReferred, nameOf, type Reference } from '../../../../core/scene/references/reference.ts';
import { useEditor } from '../../../kernel/context.ts';
import { Section } from '../../../ui/layout.tsx';
import { Membership } from '../../settings/index.ts';
import { editRules } from '../chosen.ts';
import { freeFactionNames } from '../known-names.ts';
import { RuleCatalogue } from './RuleCatalogue.tsx';

function Enemies({ faction, project }: { faction: Faction; project: Project }) {
  const editor = useEditor();
  const { factions } = npcRulesOf(project);
  // A faction with no entry has no id, so the list numbers all by place.
  const rivals: Reference[] = [
    ...factions.flatMap(({ id }) => (id === faction.id ? [] : id)),
    ...freeFactionNames(project),
  ];
  const others = rivals.map((rival, id) => ({ id, name: nameOf(factions, rival) }));
  const idOf = (reference: Reference) => findReferred(factions, reference)?.id ?? reference;
  const without = (each: Faction, enemy: Reference) => each.hostileTo.filter((other) => idOf(other) !== enemy);
  const lists = (each: Faction | undefined, enemy: Reference) => each?.hostileTo.some((other) => idOf(other) === enemy);
  const isEnemy = (rival: Reference) => lists(faction, rival) || lists(findReferred(factions, rival), faction.id);
  function setHostile(index: number, isHostile: boolean): void {
    const rival = rivals[index];
    const changed = factions.map((each) => {
      if (each === faction) return { ...each, hostileTo: [...without(each, rival), ...(isHostile ? [rival] : [])] };
      return each.id === rival ? { ...each, hostileTo: without(each, faction.id) } : each;
    });
    editRules(editor, 'Change hostility', () => ({ factions: changed }));
  }
  return (
    <Section title="Hostile to">
      <Membership
        elements={others}
        members={others.flatMap(({ id }) => (isEnemy(rivals[id]) ? id : []))}
        onCommit={setHostile}
      />
      <p className="note">{others.length ? 'Hostility is mutual.' : 'Add another faction for it to be hostile to.'}</p>
    </Section>
  );
}

export function FactionsPage() {
  return (
    <RuleCatalogue
      list="factions"
      icon={Flag}
      emptyText="NPCs of hostile factions never yield to each other, and behaviours can chase or flee them. Until two are hostile, the only hostile is the player."
      create={(id, name) => ({ id, name, hostileTo: [] })}
    >
      {(faction, _, project) => <Enemies faction={faction} project={project} />}
    </RuleCatalogue>
  );
}
