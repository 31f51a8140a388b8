import { parentPort } from 'node:worker_threads';
import { answerJob, type MeshJob } from '../../core/threads/mesh-job.ts';

parentPort?.on('message', (job: MeshJob) => answerJob(job, (report) => parentPort?.postMessage(report)));
