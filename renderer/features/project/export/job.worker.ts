import { answerJob, type Job } from '../../../../core/threads/job.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => answerJob(data, (report) => postMessage(report)));
