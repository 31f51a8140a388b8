import { FileInput, FilePlus, FolderInput, FolderOpen, PackageOpen, RefreshCw, Save, X } from 'lucide-react';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { addMaps, editImportRules, locateSource } from './change-sources.ts';
import { canTakeBack, takeBackDiskChanges } from './disk-changes.ts';
import { cancelExports, exportAgain, exportAs } from './export/export.tsx';
import { exportsOf } from './export/exports.ts';
import { chooseAndOpen, closeProject, openNew } from './open.ts';
import { save, saveAs } from './save.ts';
import { updateFromSource } from './sources.ts';

const anywhere = { withoutProject: true, whileTyping: true };
const hasSource = (editor: Editor) => currentProject(editor).source !== undefined;

export const fileCommands = [
  ...menuSection('File', 10, [
    // Browsers do not let a page handle Ctrl+N.
    { id: 'file.new', label: 'New project', icon: FilePlus, keys: ['Ctrl+N', 'Ctrl+Alt+N'], ...anywhere, run: openNew },
    {
      id: 'file.open',
      label: 'Open project…',
      icon: FolderOpen,
      keys: ['Ctrl+O'],
      ...anywhere,
      run: (editor) => chooseAndOpen(editor, 'project'),
    },
    {
      id: 'file.import',
      label: 'Import map…',
      icon: FileInput,
      keys: ['Ctrl+I'],
      ...anywhere,
      run: (editor) => chooseAndOpen(editor, 'map'),
    },
    {
      id: 'file.importFolder',
      label: 'Import folder of maps…',
      icon: FolderInput,
      ...anywhere,
      run: (editor) => chooseAndOpen(editor, 'map-folder'),
    },
  ]),
  ...menuSection('File', 15, [
    { id: 'file.addMaps', label: 'Add maps…', run: (editor) => addMaps(editor, 'map') },
    { id: 'file.addFolder', label: 'Add folder of maps…', run: (editor) => addMaps(editor, 'map-folder') },
    {
      id: 'file.importAgain',
      label: 'Update from source',
      icon: RefreshCw,
      enabled: hasSource,
      run: (editor) => updateFromSource(editor),
    },
    { id: 'file.locateSource', label: 'Locate source…', enabled: hasSource, run: locateSource },
    { id: 'file.importRules', label: 'Import rules…', enabled: hasSource, run: editImportRules },
  ]),
  ...menuSection('File', 20, [
    { id: 'file.save', label: 'Save', icon: Save, keys: ['Ctrl+S'], whileTyping: true, run: save },
    { id: 'file.saveAs', label: 'Save as…', keys: ['Ctrl+Shift+S'], whileTyping: true, run: saveAs },
    { id: 'file.takeBack', label: 'Take back the changes from disk…', enabled: canTakeBack, run: takeBackDiskChanges },
  ]),
  ...menuSection('File', 30, [
    { id: 'file.export', label: 'Export', icon: PackageOpen, keys: ['Ctrl+E'], whileTyping: true, run: exportAgain },
    { id: 'file.exportAs', label: 'Export as…', keys: ['Ctrl+Shift+E'], whileTyping: true, run: exportAs },
    {
      id: 'file.cancelExport',
      label: 'Cancel export',
      icon: X,
      duringGesture: true,
      enabled: (editor) => exportsOf(editor).getState().running.length > 0,
      run: cancelExports,
    },
  ]),
  ...menuSection('File', 90, [{ id: 'file.close', label: 'Close project', run: closeProject }]),
];
