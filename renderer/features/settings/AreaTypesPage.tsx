import { PLAIN_LINK_RATE, withAreaType } from '../../../core/scene/area-types.ts';
import { replaceElement } from '../../../core/scene/edits/navigation-types.ts';
import { renameElement } from '../../../core/scene/edits/rename.ts';
import { nameOf } from '../../../core/scene/references/reference.ts';
import { withFields } from '../../../core/scene/sharing.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { CheckboxField, ColorField, NumberField } from '../../ui/fields.tsx';
import { Section, Swatch } from '../../ui/layout.tsx';
import { areaReplacementNote, mostAlikeArea } from './area-replacement.ts';
import { Catalogue } from './Catalogue.tsx';
import { Membership, withMember } from './membership.tsx';
import { setFields } from './set-fields.ts';

export function AreaTypesPage() {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  const { areaTypes, surfaces, linkArea } = project;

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
      add={withAreaType}
      rename={(each, id, name) => renameElement(each, 'areaType', id, name)}
      remove={(each, id, by) => replaceElement(each, 'areaType', id, by)}
      replacementNote={(gone, replacement) => areaReplacementNote(project, gone, replacement)}
      mostAlike={(gone, others) => mostAlikeArea(project, gone, others)}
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
            </p>
            <CheckboxField
              label="Prices links"
              value={id === linkArea}
              onCommit={(isOn) =>
                editor.document.edit('Change link prices', (each) =>
                  withFields(each, { linkArea: isOn ? id : undefined }),
                )
              }
            />
            <p className="note">
              A link with no cost of its own costs its length times{' '}
              {linkArea === undefined ? PLAIN_LINK_RATE : `the cost of ${nameOf(areaTypes, linkArea)}`}.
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
