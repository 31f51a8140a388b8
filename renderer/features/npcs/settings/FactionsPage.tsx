import { Flag } from 'lucide-react';
import { followFaction } from '../../../../core/scene/edits/npc-names.ts';
import { type Faction, npcRulesOf } from '../../../../core/scene/npcs/behaviours.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { useEditor } from '../../../kernel/context.ts';
import { Section } from '../../../ui/layout.tsx';
import { Membership } from '../../settings/index.ts';
import { editRules } from '../chosen.ts';
import { factionNames } from '../known-names.ts';
import { RuleCatalogue } from './RuleCatalogue.tsx';

function Enemies({ faction, project }: { faction: Faction; project: Project }) {
  const editor = useEditor();
  const { factions } = npcRulesOf(project);
  const others = factionNames(project).flatMap((name, id) => (name === faction.name ? [] : { id, name }));
  const isEnemy = (other: string) =>
    faction.hostileTo.includes(other) ||
    factions.some(({ name, hostileTo }) => name === other && hostileTo.includes(faction.name));
  function setHostile(id: number, isHostile: boolean): void {
    const other = factionNames(project)[id];
    const without = (each: Faction, enemy: string) => each.hostileTo.filter((name) => name !== enemy);
    const changed = factions.map((each) => {
      if (each === faction) return { ...each, hostileTo: [...without(each, other), ...(isHostile ? [other] : [])] };
      return each.name === other ? { ...each, hostileTo: without(each, faction.name) } : each;
    });
    editRules(editor, 'Change hostility', () => ({ factions: changed }));
  }
  return (
    <Section title="Hostile to">
      <Membership
        elements={others}
        members={others.flatMap(({ id, name }) => (isEnemy(name) ? id : []))}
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
      noun="faction"
      icon={Flag}
      emptyText="NPCs of hostile factions never yield to each other, and behaviours can chase or flee them."
      create={(name) => ({ name, hostileTo: [] })}
      follow={followFaction}
    >
      {(faction, _, project) => <Enemies faction={faction} project={project} />}
    </RuleCatalogue>
  );
}
