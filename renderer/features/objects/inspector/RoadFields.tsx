import { ArrowLeftRight, Plus } from 'lucide-react';
import { type Road, removeRoad, roadsOf, setRoad } from '../../../../core/scene/edits/roads.ts';
import { changeScene } from '../../../../core/scene/edits/scenes.ts';
import { shortId } from '../../../../core/scene/ids.ts';
import { objectsWithRole } from '../../../../core/scene/objects-with-role.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { WordField } from '../../../kernel/controls/name-fields.tsx';
import { currentScene } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { CheckboxField } from '../../../ui/fields.tsx';
import { Card, WORD_SUGGESTIONS } from '../../npcs/index.ts';

/** The roads that start or end at a waypoint. */
export function RoadFields({ id }: { id: number }) {
  const { document } = useEditor();
  const scene = useEditorState(currentScene);
  const edit = (label: string, change: (scene: Scene) => Scene) =>
    document.edit(label, (project) => changeScene(project, scene.id, change));
  const names = new Map(
    objectsWithRole(scene, 'waypoint').map(({ object }) => [
      object.id,
      object.name || `waypoint ${shortId(object.id)}`,
    ]),
  );
  const roads = roadsOf(scene).filter(({ from, to }) => from === id || to === id);
  const edges = objectsWithRole(scene, 'waypoint').find(({ object }) => object.id === id)?.object.role.edges ?? [];
  const unjoined = [...names].filter(
    ([other]) => other !== id && !roads.some(({ from, to }) => from === other || to === other),
  );
  const change = (road: Road, parts: Partial<Road>) =>
    edit('Change road', (each) => setRoad(each, road.from, { ...road, ...parts }));
  const reverse = (road: Road) =>
    edit('Reverse road', (each) => setRoad(removeRoad(each, road.from, road.to), road.to, { ...road, to: road.from }));
  const join = (to: number) => edit('Add road', (each) => setRoad(each, id, { to, oneWay: false, requires: '' }));
  return (
    <>
      {roads.map((road) => (
        <Card
          key={`${road.from} ${road.to}`}
          title={`Road ${road.from !== id && road.oneWay ? 'from' : 'to'} ${names.get(road.from === id ? road.to : road.from)}`}
          actions={
            road.oneWay && <IconButton icon={ArrowLeftRight} label="Reverse the road" onClick={() => reverse(road)} />
          }
          onRemove={() => edit('Delete road', (each) => removeRoad(each, road.from, road.to))}
        >
          <CheckboxField label="One way" value={road.oneWay} onCommit={(oneWay) => change(road, { oneWay })} />
          <WordField
            label="Requires"
            placeholder="No key"
            suggest={WORD_SUGGESTIONS.key}
            value={road.requires}
            onCommit={(requires) => change(road, { requires })}
          />
        </Card>
      ))}
      {edges
        .filter(({ to }) => !names.has(to))
        .map(({ to }) => (
          <Card
            key={to}
            title="Road to a missing waypoint"
            hasError
            onRemove={() => edit('Delete road', (each) => removeRoad(each, id, to))}
          />
        ))}
      <DropMenu items={unjoined.map(([to, label]) => ({ label, run: () => join(to) }))}>
        <Button icon={Plus} disabled={!unjoined.length}>
          Add road
        </Button>
      </DropMenu>
    </>
  );
}
