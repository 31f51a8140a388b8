import { parentPort } from 'node:worker_threads';
import { answerJob, type Job } from '../../core/threads/job.ts';

parentPort?.on('message', (job: Job) => answerJob(job, (report) => parentPort?.postMessage(report)));
