import { exportFormatOf } from '../../../core/formats/export.ts';
import type { Project } from '../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { messageOf } from '../../kernel/notices.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { TextField } from '../../ui/fields.tsx';
import { Readout, Section } from '../../ui/layout.tsx';
import { PropertiesEditor } from '../properties/index.ts';

function targetProblem(target: string): string | undefined {
  try {
    if (target.trim()) exportFormatOf(target.trim());
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export function GeneralPage() {
  const editor = useEditor();
  const { name, exportOnSave, source, properties } = useEditorState(currentProject);
  const origin = useEditorState(({ session }) => session.getState().files?.origin);
  const set = (label: string, fields: Partial<Project>) =>
    editor.document.edit(label, (project) => ({ ...project, ...fields }));
  return (
    <>
      <Section>
        <TextField
          label="Project name"
          value={name}
          problem={(text) => (text.trim() ? undefined : 'The project needs a name.')}
          onCommit={(text) => set('Rename project', { name: text.trim() })}
        />
        <Readout label="Folder">{origin?.kind === 'folder' ? origin.path : 'Not saved yet'}</Readout>
        {source && <Readout label="Imported from">{source.paths.join(', ')}</Readout>}
      </Section>
      <Section>
        <TextField
          label="Export on save"
          placeholder="Off. Type a file, such as ../game/level.pack"
          value={exportOnSave ?? ''}
          problem={targetProblem}
          onCommit={(text) =>
            set('Change export on save', { exportOnSave: text.trim().replaceAll('\\', '/') || undefined })
          }
        />
        <p className="note">
          Each save also exports to this file, given from the project's folder. Its extension picks the format.
        </p>
      </Section>
      <PropertiesEditor properties={properties} onChange={(next, label) => set(label, { properties: next })} />
    </>
  );
}
