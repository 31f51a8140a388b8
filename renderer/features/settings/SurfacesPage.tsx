import { Layers2 } from 'lucide-react';
import { counted } from '../../../core/formats/text.ts';
import { replaceElement } from '../../../core/scene/edits/navigation-types.ts';
import { renameElement } from '../../../core/scene/edits/rename.ts';
import type { Project } from '../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { CheckboxField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { Catalogue } from './Catalogue.tsx';
import { Membership, withMember } from './membership.tsx';
import { setFields } from './set-fields.ts';

function addSurface(project: Project, id: number, name: string): Project {
  const surface = { id, name, areas: [project.areaTypes[0].id], overSolids: false };
  return { ...project, surfaces: [...project.surfaces, surface] };
}

export function SurfacesPage() {
  const editor = useEditor();
  const { areaTypes, surfaces } = useEditorState(currentProject);
  return (
    <Catalogue
      noun="surface"
      elements={surfaces}
      iconOf={() => <Layers2 />}
      detailOf={({ areas }) => counted(areas.length, 'area type')}
      add={addSurface}
      rename={(each, id, name) => renameElement(each, 'surface', id, name)}
      remove={(each, id, by) => replaceElement(each, 'surface', id, by)}
      replacementNote={() => ['The agent types and links that use it pass to another surface.']}
    >
      {({ id, areas, overSolids }) => (
        <>
          <Section>
            <CheckboxField
              label="Over solids"
              value={overSolids}
              onCommit={(on) => setFields(editor, 'Change surface', 'surfaces', id, { overSolids: on })}
            />
            <p className="note">A surface over solids passes walls and doors, as air does.</p>
          </Section>
          <Section title="Area types that it includes">
            <Membership
              elements={areaTypes}
              members={areas}
              onCommit={(area, on) =>
                setFields(editor, 'Change surface', 'surfaces', id, { areas: withMember(areas, area, on) })
              }
            />
            <p className="note">Other ground is a wall on it. A body changes surface only by a link.</p>
          </Section>
        </>
      )}
    </Catalogue>
  );
}
