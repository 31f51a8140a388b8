import { type FormEvent, useMemo, useState } from 'react';
import { counted } from '../../../core/formats/text.ts';
import { freeName, nameProblem } from '../../../core/scene/edits/names.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import {
  addStamp,
  addVariation,
  isEmptyPiece,
  newPieceId,
  outerReferenceCount,
} from '../../../core/scene/pieces/saved.ts';
import { type Portion, takePiece } from '../../../core/scene/pieces/take.ts';
import { makePrefab } from '../../../core/scene/prefabs/edits.ts';
import { useEditor } from '../../kernel/context.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { CheckboxField, Field } from '../../ui/fields.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { selectInstances } from '../selection/index.ts';
import { holdPieces } from '../tiles/index.ts';
import { PiecePicture } from './PiecePicture.tsx';
import { partsOf, withoutParts } from './parts.ts';
import { prefabView } from './view.ts';

const NEW_STAMP = 0;

function savePrefab(editor: Editor, portion: Portion, name: string): boolean {
  const id = newPieceId(currentProject(editor));
  if (!tryEdit(editor, 'Make prefab', (project) => makePrefab(project, currentScene(editor), portion, { id, name })))
    return false;
  prefabView(editor).setState({ prefabId: id });
  selectInstances(
    editor,
    currentScene(editor)
      .instances?.slice(-1)
      .map((instance) => instance.id) ?? [],
  );
  return true;
}

function saveStamp(editor: Editor, piece: Piece, name: string, into: number): boolean {
  const id = into || newPieceId(currentProject(editor));
  const isSaved = into
    ? tryEdit(editor, 'Add variation', (project) => addVariation(project, id, piece))
    : tryEdit(editor, 'Save stamp', (project) => addStamp(project, { id, name }, piece));
  // Variations are added one after another, so the select tool stays in hand for those.
  if (isSaved && !into) holdPieces(editor, id);
  return isSaved;
}

function notesOn(piece: Piece, kind: 'stamp' | 'prefab'): string[] {
  const [lost, instances] = [outerReferenceCount(piece), piece.instances?.length];
  const fate = kind === 'stamp' ? 'will be plain tiles and objects in the stamp' : 'will be nested in this one';
  return [
    ...(lost
      ? [`${counted(lost, 'road or property')} to objects outside the selection will not be in the ${kind}.`]
      : []),
    ...(instances ? [`${counted(instances, 'instance')} of other prefabs ${fate}.`] : []),
  ];
}

interface Props {
  kind: 'stamp' | 'prefab';
  portion: Portion;
  /** The stamp that the selection is to be a variation of. */
  stampId?: number;
  close(isSaved?: boolean): void;
}

export function SaveDialog({ kind, portion, stampId = NEW_STAMP, close }: Props) {
  const editor = useEditor();
  const [scene] = useState(() => currentScene(editor));
  const parts = useMemo(() => partsOf(scene, portion), [scene, portion]);
  const others = currentProject(editor)[`${kind}s`] ?? [];
  const [name, setName] = useState(freeName(others, kind === 'stamp' ? 'Stamp' : 'Prefab'));
  const [into, setInto] = useState(stampId);
  const [leftOut, setLeftOut] = useState(() =>
    parts.every(({ isGround }) => isGround) ? [] : parts.flatMap(({ layerId, isGround }) => (isGround ? layerId : [])),
  );
  const kept = useMemo(() => withoutParts(scene, portion, leftOut), [scene, portion, leftOut]);
  const piece = useMemo(() => takePiece(scene, kept)?.piece, [scene, kept]);
  const problem =
    !piece || isEmptyPiece(piece) ? 'There is nothing in the selection.' : !into && nameProblem(others, -1, name, kind);

  function save(event: FormEvent): void {
    event.preventDefault();
    if (problem || !piece) return;
    if (kind === 'stamp' ? saveStamp(editor, piece, name.trim(), into) : savePrefab(editor, kept, name.trim()))
      close(true);
  }

  const verb = kind === 'prefab' ? 'Make prefab' : into ? 'Add variation' : 'Save stamp';
  return (
    <Dialog
      title={kind === 'stamp' ? 'Save as stamp' : 'Make prefab'}
      width={540}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button tone="primary" disabled={Boolean(problem)} onClick={save}>
            {verb}
          </Button>
        </>
      }
    >
      <form className="save-piece" onSubmit={save}>
        {piece && <PiecePicture piece={piece} width={200} />}
        <div>
          {kind === 'stamp' && others.length > 0 && (
            <SelectField
              label="Save as"
              value={into}
              options={[
                { value: NEW_STAMP, label: 'A new stamp' },
                ...others.map(({ id, name }) => ({ value: id, label: `A variation of ${name}` })),
              ]}
              onCommit={setInto}
            />
          )}
          {!into && (
            <Field label="Name">
              {(id) => (
                <div className="input">
                  <input
                    id={id}
                    data-autofocus
                    value={name}
                    spellCheck={false}
                    onFocus={({ target }) => target.select()}
                    onChange={({ target }) => setName(target.value)}
                  />
                </div>
              )}
            </Field>
          )}
          <fieldset aria-label="Layers to keep">
            {parts.map(({ layerId, name, amount }) => (
              <div key={layerId} className="piece-part">
                <CheckboxField
                  label={name}
                  value={!leftOut.includes(layerId)}
                  disabled={!portion.boxes.length && portion.instances.length > 0}
                  onCommit={(isKept) =>
                    setLeftOut(isKept ? leftOut.filter((id) => id !== layerId) : [...leftOut, layerId])
                  }
                />
                <span className="note">{amount}</span>
              </div>
            ))}
          </fieldset>
          {(piece ? notesOn(piece, kind) : []).map((note) => (
            <p key={note} className="note">
              {note}
            </p>
          ))}
          <p className="note piece-problem" role="status">
            {problem}
          </p>
          <button type="submit" hidden />
        </div>
      </form>
    </Dialog>
  );
}
