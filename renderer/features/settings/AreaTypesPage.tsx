import { withAreaType } from '../../../core/scene/area-types.ts';
import { AREA } from '../../../core/scene/defaults.ts';
import { removeAreaType, renameAreaType } from '../../../core/scene/edits/navigation-types.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { ColorField, NumberField } from '../../ui/fields.tsx';
import { Section, Swatch } from '../../ui/layout.tsx';
import { Catalogue } from './Catalogue.tsx';
import { Membership, withMember } from './membership.tsx';
import { setFields } from './set-fields.ts';

export function AreaTypesPage() {
  const editor = useEditor();
  const { areaTypes, surfaces } = useEditorState(currentProject);

  function setOnSurface(area: number, surfaceId: number, isOn: boolean): void {
    const areas = withMember(surfaces.find(({ id }) => id === surfaceId)?.areas ?? [], area, isOn);
    setFields(editor, 'Change surface', 'surfaces', surfaceId, { areas });
  }

  return (
    <Catalogue
      noun="area type"
      elements={areaTypes}
      iconOf={({ color }) => <Swatch color={color} />}
      detailOf={({ cost }) => `cost ${cost}`}
      add={(project, name) => withAreaType(project, name).project}
      rename={renameAreaType}
      remove={removeAreaType}
      replacementNote="Its painted cells, shapes, tiles and layers, in every scene, get another area type."
    >
      {({ id, color, cost }) => (
        <>
          <Section>
            <div className="settings-pair">
              <NumberField
                label="Cost"
                above={0}
                step={0.5}
                value={cost}
                onCommit={(next) => setFields(editor, 'Change cost', 'areaTypes', id, { cost: next })}
              />
              <ColorField
                label="Colour"
                value={color}
                onCommit={(next) => setFields(editor, 'Change colour', 'areaTypes', id, { color: next })}
              />
            </div>
            <p className="note">
              A step here counts as {cost} {cost === 1 ? 'step' : 'steps'} when routes are compared.
              {id === AREA.jump && ' A link with no cost of its own is priced by this, too.'}
            </p>
          </Section>
          <Section title="Surfaces that include it">
            <Membership
              elements={surfaces}
              members={surfaces.filter(({ areas }) => areas.includes(id)).map((surface) => surface.id)}
              onCommit={(surfaceId, isOn) => setOnSurface(id, surfaceId, isOn)}
            />
            <p className="note">On any other surface it is a wall.</p>
          </Section>
        </>
      )}
    </Catalogue>
  );
}
