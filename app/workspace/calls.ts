import * as z from 'zod';
import { exportFormatOf } from '../../core/formats/export.ts';
import { fromStored } from '../../core/formats/native/convert.ts';
import { importRule } from '../../core/formats/native/schema/project.ts';
import { isInsidePath } from '../../core/formats/paths.ts';
import type { AnswerOf, CallName, RequestOf, SentProject } from '../../core/protocol/calls.ts';
import { applyDelta, type Delta, deltaBetween } from '../../core/protocol/delta.ts';
import type { Project } from '../../core/scene/project.ts';
import { CACHE_KEY } from '../../core/threads/cache-store.ts';
import { listFolder } from './list-folder.ts';
import type { OpenProject } from './open-project.ts';
import { storedOrigin } from './recovery.ts';
import { preferences } from './settings.ts';
import type { Workspace } from './workspace.ts';

type Answerer<Answer> = (workspace: Workspace, message: unknown) => Answer;

const text = z.string();
const bytes = z.instanceof(Uint8Array);
const rules = z.array(importRule).optional();
const outline = z.object({ name: text, scenes: z.array(z.unknown()), tilesets: z.array(z.unknown()) });
/** A save checks the whole of it. Recovery must be quick, and must keep even a project that a save would refuse. */
const project = z.custom<Project>((value) => outline.safeParse(value).success, 'expected a project');
const changeOutline = z.object({ kind: z.enum(['value', 'record']) });
const change = z.custom<Delta>((value) => changeOutline.safeParse(value).success, 'expected a change to a project');
const sentProject = { change, since: z.int().optional() };
const updateRequest = z.object({
  add: z.array(text).optional(),
  move: z.object({ from: text, to: text }).optional(),
  rules,
});
const handle = text;
const hostState = z.object({
  origin: storedOrigin,
  backupId: z.uuid(),
  fingerprint: z.record(text.refine(isInsidePath), text),
  images: z.array(z.object({ path: text, bytes: bytes.optional(), folder: text.optional() })),
});
const saving = { handle, folder: text.min(1).optional(), overwrite: z.boolean().optional() };
const cacheKey = text.regex(CACHE_KEY);

/** Undefined if the change is from a version that the host no longer has. */
function received(open: OpenProject, { change, since }: SentProject): Project | undefined {
  const before = since === undefined ? null : open.keptAt(since);
  return before === undefined ? undefined : fromStored(project, applyDelta(before, change));
}

function call<Name extends CallName>(
  name: Name,
  schema: z.ZodType<RequestOf<Name>>,
  answer: (workspace: Workspace, request: RequestOf<Name>) => AnswerOf<Name>,
) {
  const answerer: Answerer<AnswerOf<Name>> = (workspace, message) => answer(workspace, fromStored(schema, message));
  return { [name]: answerer } as Record<Name, typeof answerer>;
}

/** The answer to a call that has nothing to say. */
const done = (_: unknown) => ({});

/** Checks each request, and hands it to the workspace. */
export const CALLS: { [Name in CallName]: Answerer<AnswerOf<Name>> } = {
  ...call('start', z.object({}), (workspace) => workspace.start()),
  ...call('overview', z.object({}), (workspace) => workspace.overview()),
  ...call('setPreferences', z.object({ changes: preferences }), ({ settings }, { changes }) =>
    done(settings.setPreferences(changes)),
  ),
  ...call('forgetRecent', z.object({ path: text }), ({ settings }, { path }) => done(settings.forgetRecent(path))),
  ...call('listFolder', z.object({ path: text.optional() }), (workspace, { path }) =>
    listFolder(path || workspace.defaultFolder()),
  ),
  ...call('open', z.object({ path: z.union([text, z.array(text).min(1)]), rules }), (workspace, target) =>
    workspace.open(target),
  ),
  ...call('previewImport', z.object({ paths: z.array(text).min(1), rules }), (workspace, request) => ({
    opened: workspace.previewImport(request.paths, request.rules),
  })),
  ...call('openSample', z.object({ name: text }), (workspace, { name }) => workspace.openSample(name)),
  ...call('create', z.object({ project }), (workspace, request) => workspace.create(request.project)),
  ...call('restore', z.object({ id: text }), (workspace, { id }) => workspace.restore(id)),
  ...call('discardRecovery', z.object({ id: text }), (workspace, { id }) => done(workspace.discardRecovery(id))),
  ...call('reopen', z.object({ handle, state: hostState, project }), (workspace, request) =>
    done(workspace.reopen(request.handle, request.state, request.project)),
  ),

  ...call('hostState', z.object({ handle }), (workspace, request) => workspace.project(request.handle).hostState()),
  ...call('relocate', z.object({ handle, folder: text }), (workspace, request) => {
    const open = workspace.project(request.handle);
    const movedSources = open.relocate(request.folder);
    return { origin: open.origin, movedSources };
  }),
  ...call('close', z.object({ handle }), (workspace, request) => done(workspace.close(request.handle))),
  ...call('reload', z.object({ handle }), (workspace, request) => workspace.project(request.handle).reload()),
  ...call('acceptReload', z.object({ handle }), (workspace, request) =>
    done(workspace.project(request.handle).acceptReload()),
  ),
  ...call('update', z.object({ handle, ...sentProject, request: updateRequest }), (workspace, message) => {
    const open = workspace.project(message.handle);
    const sent = received(open, message);
    if (!sent) return { version: null };
    const { project: updated, ...news } = open.update(sent, message.request);
    return { version: open.remember(sent), change: deltaBetween(sent, updated), ...news };
  }),
  ...call('readImage', z.object({ handle, path: text }), (workspace, request) => ({
    bytes: workspace.project(request.handle).images.read(request.path),
  })),
  ...call(
    'addImage',
    z.object({ handle, source: z.union([z.object({ file: text }), z.object({ name: text, bytes })]) }),
    (workspace, request) => {
      const { images, folder } = workspace.project(request.handle);
      return images.add(request.source, folder);
    },
  ),
  ...call(
    'save',
    z.union([z.object({ ...saving, ...sentProject }), z.object({ ...saving, project })]),
    (workspace, request) => {
      const open = workspace.project(request.handle);
      const sent = 'project' in request ? request.project : received(open, request);
      if (!sent) return { version: null };
      const origin = workspace.save(request.handle, sent, request.folder, request.overwrite);
      return { origin, version: open.remember(sent) };
    },
  ),
  ...call(
    'writeExport',
    z.object({
      handle,
      target: text,
      files: z.array(z.object({ path: text, bytes })),
      replace: z.array(text).optional(),
    }),
    (workspace, request) => {
      exportFormatOf(request.target);
      const { target, files, replace = [] } = request;
      return workspace.project(request.handle).writeExport(target, files, workspace.exportHistory, replace);
    },
  ),
  ...call('readCache', z.object({ handle, keys: z.array(cacheKey) }), (workspace, request) => ({
    entries: workspace.project(request.handle).cache.read(request.keys),
  })),
  ...call(
    'writeCache',
    z.object({ handle, entries: z.record(cacheKey, bytes), keysInUse: z.array(cacheKey) }),
    (workspace, request) => done(workspace.project(request.handle).cache.write(request.entries, request.keysInUse)),
  ),
  ...call('keepRecovery', z.object({ handle, ...sentProject }), (workspace, request) => {
    const open = workspace.project(request.handle);
    const sent = received(open, request);
    return sent ? { version: open.keepRecovery(sent) } : { version: null };
  }),
  ...call('dropRecovery', z.object({ handle }), (workspace, request) =>
    done(workspace.project(request.handle).backup.drop()),
  ),
};
