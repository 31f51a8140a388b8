import { answerJob, type MeshJob } from '../../core/threads/mesh-job.ts';

addEventListener('message', ({ data }: MessageEvent<MeshJob>) => answerJob(data, (report) => postMessage(report)));
