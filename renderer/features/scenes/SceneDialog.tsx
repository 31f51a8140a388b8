import { renameElement } from '../../../core/scene/edits/rename.ts';
import './scene-dialog.css';
import { RadioGroup } from 'radix-ui';
import { useState } from 'react';
import { folderNames } from '../../../core/scene/edits/folders.ts';
import { nameProblem } from '../../../core/scene/edits/names.ts';
import { addScene, resizeScene, type SceneSize, sceneSize } from '../../../core/scene/edits/scene-list.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import { LIMITS } from '../../../core/scene/limits.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';
import { withFields } from '../../../core/scene/sharing.ts';
import { useEditor } from '../../kernel/context.ts';
import { areaOptions } from '../../kernel/controls/area-options.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import { currentProject, showScene } from '../../kernel/view/current.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { CheckboxField, ColorField, Field, NumberField, TextField } from '../../ui/fields.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { PropertiesEditor } from '../properties/index.ts';
import { WorldFields } from './WorldFields.tsx';

const ANCHORS = ['Top left', 'Top', 'Top right', 'Left', 'Middle', 'Right', 'Bottom left', 'Bottom', 'Bottom right'];
const FIRST_BACKGROUND = '#1d2b3a';

const SIZE_FIELDS: { key: keyof SceneSize; label: string; unit: string; max: number }[] = [
  { key: 'columns', label: 'Width', unit: 'tiles', max: LIMITS.sceneTiles.most },
  { key: 'rows', label: 'Height', unit: 'tiles', max: LIMITS.sceneTiles.most },
  { key: 'tileWidth', label: 'Tile width', unit: 'px', max: LIMITS.tileSize.most },
  { key: 'tileHeight', label: 'Tile height', unit: 'px', max: LIMITS.tileSize.most },
];

function AnchorField({ value, onCommit }: { value: number; onCommit(anchor: number): void }) {
  return (
    <Field label="Anchor">
      {(id) => (
        <div className="anchor-choice">
          <RadioGroup.Root
            id={id}
            className="anchor-grid"
            aria-label="Anchor"
            value={String(value)}
            onValueChange={(next) => onCommit(Number(next))}
          >
            {ANCHORS.map((name, index) => (
              <RadioGroup.Item key={name} value={String(index)} aria-label={name} />
            ))}
          </RadioGroup.Root>
          <p className="note">The part that stays. Only the edges move: what falls outside them is kept.</p>
        </div>
      )}
    </Field>
  );
}

/** Adds `scene` to the project, or changes it there, as one undo step. */
export function SceneDialog({ scene, isNew, close }: { scene: Scene; isNew?: boolean; close(): void }) {
  const editor = useEditor();
  const { scenes, areaTypes } = currentProject(editor);
  // Only what was changed is applied: a reload from disk may replace the scene while this is open.
  const [changes, setChanges] = useState<Partial<Scene>>({});
  const [resized, setResized] = useState<Partial<SceneSize>>({});
  const [draft, size] = [
    { ...scene, ...changes },
    { ...sceneSize(scene), ...resized },
  ];
  const [anchor, setAnchor] = useState(0);
  const set = (fields: Partial<Scene>) => setChanges((before) => ({ ...before, ...fields }));

  function apply(): void {
    const change = (project: Project) => {
      const { name = scene.name, ...fields } = changes;
      const changed = (each: Scene) =>
        resizeScene(
          withFields(each, fields),
          { ...sceneSize(each), ...resized },
          {
            x: (anchor % 3) / 2,
            y: Math.floor(anchor / 3) / 2,
          },
        );
      if (isNew) return addScene(project, { ...changed(scene), name });
      return renameElement(changeScene(project, scene.id, changed), 'scene', scene.id, name);
    };
    if (!tryEdit(editor, isNew ? 'Add scene' : 'Change scene', change)) return;
    showScene(editor, scene.id);
    close();
  }

  return (
    <Dialog
      title={isNew ? 'New scene' : 'Scene settings'}
      width={480}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button tone="primary" onClick={apply}>
            {isNew ? 'Add scene' : 'Apply'}
          </Button>
        </>
      }
    >
      <form
        className="scene-form"
        onSubmit={(event) => {
          event.preventDefault();
          apply();
        }}
      >
        <button type="submit" hidden />
        <TextField
          label="Scene name"
          value={draft.name}
          problem={(name) => nameProblem(scenes, scene.id, name, 'scene')}
          onCommit={(name) => set({ name: name.trim() })}
        />
        <TextField
          label="Folder"
          placeholder="None, or a path such as towns/indoors"
          value={draft.folder ?? ''}
          onCommit={(path) => set({ folder: folderNames(path).join('/') || undefined })}
        />
        <div className="scene-pair">
          {SIZE_FIELDS.map(({ key, ...field }) => (
            <NumberField
              key={key}
              {...field}
              whole
              min={1}
              value={size[key]}
              onCommit={(value) => setResized((before) => ({ ...before, [key]: value }))}
            />
          ))}
        </div>
        {!isNew && <AnchorField value={anchor} onCommit={setAnchor} />}
        <SelectField
          label="Default area"
          value={draft.defaultArea}
          options={areaOptions(areaTypes)}
          onCommit={(defaultArea) => set({ defaultArea })}
        />
        <div className="scene-pair">
          <CheckboxField
            label="Background"
            value={draft.background !== undefined}
            onCommit={(on) => set({ background: on ? (scene.background ?? FIRST_BACKGROUND) : undefined })}
          />
          {draft.background && (
            <ColorField label="Colour" value={draft.background} onCommit={(background) => set({ background })} />
          )}
        </div>
        <WorldFields scene={draft} scenes={scenes} onChange={(worldPosition) => set({ worldPosition })} />
        <PropertiesEditor properties={draft.properties} onChange={(properties) => set({ properties })} />
      </form>
    </Dialog>
  );
}
