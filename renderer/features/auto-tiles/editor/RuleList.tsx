import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Copy, Eye, EyeOff, Trash2 } from 'lucide-react';
import { type KeyboardEvent, memo, useState } from 'react';
import { groupOfRule, placeGroup, placeRule } from '../../../../core/scene/auto-tiles/rule-edits.ts';
import type { TileRule, TileRuleGroup, TileRuleSet } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { useEditor } from '../../../kernel/context.ts';
import { ContextMenu, type MenuItem } from '../../../kernel/controls/menus.tsx';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { type DropPosition, useRowDrag } from '../../../ui/use-row-drag.ts';
import { type Choice, describeTest, stripes } from '../choices.ts';
import { TilesPicture } from '../TilesPicture.tsx';
import { choose, deleteChosen, duplicateChosen, editGroup, editRule, editRules, moveChosen } from './actions.ts';

/** In CSS pixels. */
const THUMBNAIL = 22;

/** A group's row has a negative key, so that it cannot be taken for a rule's. */
const groupKey = ({ id }: TileRuleGroup) => -1 - id;

export const chosenItems = (editor: EditorStores): MenuItem[] => [
  { label: 'Duplicate', icon: Copy, keys: 'Ctrl+D', run: () => duplicateChosen(editor) },
  { label: 'Move up', icon: ArrowUp, keys: 'Alt+ArrowUp', run: () => moveChosen(editor, -1) },
  { label: 'Move down', icon: ArrowDown, keys: 'Alt+ArrowDown', run: () => moveChosen(editor, 1) },
  { label: 'Delete', icon: Trash2, keys: 'Delete', run: () => deleteChosen(editor) },
];

function dropped(ruleSet: TileRuleSet, key: number, targetKey: number, position: DropPosition): TileRuleSet {
  const groupAt = (each: number) =>
    ruleSet.groups.find((group) => groupKey(group) === each) ?? groupOfRule(ruleSet, each);
  const [from, to] = [groupAt(key), groupAt(targetKey)];
  if (!from || !to) return ruleSet;
  const rule = from.rules.find(({ id }) => id === key);
  if (!rule) {
    const index = ruleSet.groups.filter((group) => group !== from).indexOf(to);
    return index < 0 ? ruleSet : placeGroup(ruleSet, from, index + (position === 'above' && targetKey < 0 ? 0 : 1));
  }
  const index = to.rules.filter((each) => each !== rule).findIndex(({ id }) => id === targetKey);
  return placeRule(ruleSet, rule, to.id, index < 0 ? 0 : index + (position === 'above' ? 0 : 1));
}

function summaryOf({ chance, noise, modulo, blocks, stops }: TileRule): string {
  if (!blocks.length) return 'no tile';
  const parts = [
    chance < 1 && `${Math.round(chance * 100)}%`,
    noise && 'noise',
    modulo && 'modulo',
    !stops && 'stacks',
  ];
  return parts.filter(Boolean).join(', ');
}

function Switch({ name, active, onChange }: { name: string; active: boolean; onChange(active: boolean): void }) {
  const label = `Switch ${name} ${active ? 'off' : 'on'}`;
  return (
    <IconButton icon={active ? Eye : EyeOff} label={label} data-lasting={!active} onClick={() => onChange(!active)} />
  );
}

interface RuleRowProps {
  rule: TileRule;
  groupId: number;
  choices: readonly Choice[];
  selected: boolean;
  dimmed: boolean;
  drop?: DropPosition;
}

const RuleRow = memo(({ rule, groupId, choices, selected, dimmed, drop }: RuleRowProps) => {
  const editor = useEditor();
  const { id, pattern, blocks, active } = rule;
  const tests = pattern.flat().map((test) => describeTest(test, choices));
  const name = tests[tests.length >> 1]?.label ?? 'Any cell';
  const icon = (
    <>
      <span className="pattern-thumbnail" style={{ gridTemplateColumns: `repeat(${pattern.length}, 1fr)` }}>
        {[...tests.entries()].map(([at, test]) => (
          <i
            key={at}
            data-negated={test?.negated}
            style={{ backgroundImage: test?.negated ? undefined : test && stripes(test.colors) }}
          />
        ))}
      </span>
      <TilesPicture block={blocks[0] ?? [[0]]} side={THUMBNAIL} />
    </>
  );
  return (
    <ListRow
      {...{ name, icon, selected }}
      depth={1}
      detail={summaryOf(rule)}
      dimmed={dimmed || !active}
      draggable
      data-row={id}
      data-drop={drop}
      onSelect={() => choose(editor, groupId, id)}
      actions={
        <Switch name="rule" active={active} onChange={(on) => editRule(editor, 'Switch rule', id, { active: on })} />
      }
    />
  );
});

interface Props {
  ruleSet: TileRuleSet;
  group?: TileRuleGroup;
  rule?: TileRule;
  choices: readonly Choice[];
}

/** The groups and their rules, in the order that they are tried. Only the chosen group is open, until others are opened. */
export function RuleList({ ruleSet, group: chosenGroup, rule: chosenRule, choices }: Props) {
  const editor = useEditor();
  const [opened, setOpened] = useState<Record<number, boolean>>({});
  const { listProps, dropOn } = useRowDrag((...drop) =>
    editRules(editor, drop[0] < 0 ? 'Move rule group' : 'Move rule', (each) => dropped(each, ...drop)),
  );
  const isOpen = (group: TileRuleGroup) =>
    (group === chosenGroup && chosenRule !== undefined) || (opened[group.id] ?? ruleSet.groups.length === 1);
  const setOpen = ({ id }: TileRuleGroup, open: boolean) => {
    setOpened({ ...opened, [id]: open });
    if (!open && id === chosenGroup?.id) choose(editor, id);
  };

  function onKeyDownCapture(event: KeyboardEvent<HTMLElement>): void {
    const { key, altKey, ctrlKey, metaKey, currentTarget: list } = event;
    if (event.target instanceof HTMLInputElement || !chosenGroup) return;
    if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) moveChosen(editor, key === 'ArrowUp' ? -1 : 1);
    else if ((ctrlKey || metaKey) && key === 'd') duplicateChosen(editor);
    else if (key === 'ArrowLeft' || key === 'ArrowRight') setOpen(chosenGroup, key === 'ArrowRight');
    else if (key === 'Delete') deleteChosen(editor);
    else return;
    event.preventDefault();
    event.stopPropagation();
    // The chosen row may have been made anew.
    requestAnimationFrame(() => list.querySelector<HTMLElement>('[aria-current="true"]')?.focus());
  }

  function rowsOf(group: TileRuleGroup) {
    const { id, name, active, rules, optional, biomes } = group;
    const heading = (
      <ListRow
        key={groupKey(group)}
        name={name}
        detail={biomes.join(', ') || (optional ? 'optional' : `${rules.length}`)}
        selected={group === chosenGroup && !chosenRule}
        dimmed={!active}
        draggable
        data-row={groupKey(group)}
        data-drop={dropOn(groupKey(group))}
        onSelect={({ detail: clicks }) => {
          choose(editor, id);
          if (clicks) setOpen(group, true);
        }}
        onRename={(next) => editGroup(editor, 'Rename rule group', id, { name: next })}
        actions={
          <>
            <Switch
              name={name}
              active={active}
              onChange={(on) => editGroup(editor, 'Switch rule group', id, { active: on })}
            />
            <IconButton
              icon={isOpen(group) ? ChevronDown : ChevronRight}
              label={`${isOpen(group) ? 'Fold' : 'Unfold'} ${name}`}
              data-lasting
              onClick={() => setOpen(group, !isOpen(group))}
            />
          </>
        }
      />
    );
    const shared = { groupId: id, choices, dimmed: !active };
    const rows = (isOpen(group) ? rules : []).map((rule) => (
      <RuleRow key={rule.id} {...shared} rule={rule} selected={rule === chosenRule} drop={dropOn(rule.id)} />
    ));
    return [heading, ...rows];
  }

  return (
    <ContextMenu items={chosenItems(editor)}>
      <List
        label="Rule list"
        chosen={chosenRule?.id ?? chosenGroup?.id}
        {...listProps}
        onKeyDownCapture={onKeyDownCapture}
      >
        {ruleSet.groups.flatMap(rowsOf)}
      </List>
    </ContextMenu>
  );
}
