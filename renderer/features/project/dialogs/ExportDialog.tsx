import './export-dialog.css';
import { RadioGroup } from 'radix-ui';
import { useState } from 'react';
import { EXPORT_FORMATS } from '../../../../core/formats/export.ts';
import { withFields } from '../../../../core/scene/sharing.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { CheckboxField } from '../../../ui/fields.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';

export interface ExportChoice {
  extension: string;
  /** Undefined exports all scenes. */
  sceneId?: number;
  /** Whether each save is to export to the file that is chosen next. */
  onSave: boolean;
}

export function ExportDialog({ first, close }: { first: ExportChoice; close: Close<ExportChoice> }) {
  const editor = useEditor();
  const { scenes, exportOnSave } = useEditorState(currentProject);
  // The file that each save wrote when the dialog opened.
  const [current] = useState(exportOnSave);
  const isTurnedOff = current !== undefined && exportOnSave === undefined;
  const [choice, setChoice] = useState(first);
  const set = (fields: Partial<ExportChoice>) => setChoice({ ...choice, ...fields });
  const hindrance = editor.session.getState().files?.untitled
    ? 'Save the project first to use this.'
    : choice.sceneId !== undefined && 'That always exports every scene.';
  const onSave = choice.onSave && !hindrance && !isTurnedOff;
  // This applies at once, since turning it off must not need an export.
  const turn = (on: boolean) =>
    editor.document.edit('Change export on save', (project) =>
      withFields(project, { exportOnSave: on ? current : undefined }),
    );
  return (
    <Dialog
      title="Export"
      width={520}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>{isTurnedOff ? 'Close' : 'Cancel'}</Button>
          <Button tone="primary" data-autofocus onClick={() => close({ ...choice, onSave })}>
            Choose file…
          </Button>
        </>
      }
    >
      <RadioGroup.Root
        className="format-list"
        aria-label="Format"
        value={choice.extension}
        onValueChange={(extension) => set({ extension })}
      >
        {EXPORT_FORMATS.map(({ title, extension, purpose }) => (
          <RadioGroup.Item key={extension} value={extension} className="format-choice">
            <span className="badge">{extension}</span>
            <strong>{title}</strong>
            <span className="note">{purpose}</span>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <div className="export-options">
        <SelectField
          label="Scenes"
          value={choice.sceneId}
          options={[
            { value: undefined, label: 'Every scene' },
            ...scenes.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onCommit={(sceneId) => set({ sceneId })}
        />
        {current !== undefined && (
          <div className="button-row">
            <CheckboxField label="Export on save" value={!isTurnedOff} onCommit={turn} />
            <span className="note">
              &ensp;{isTurnedOff ? 'Saves no longer write' : 'Each save writes'} {current}.
            </span>
          </div>
        )}
        <div className="button-row">
          <CheckboxField
            label={current === undefined ? 'Export on save' : 'Change its file'}
            value={onSave}
            disabled={Boolean(hindrance) || isTurnedOff}
            onCommit={(on) => set({ onSave: on })}
          />
          <span className="note">
            &ensp;{hindrance || (onSave && 'Each save will write the file that you choose next.')}
          </span>
        </div>
      </div>
    </Dialog>
  );
}
