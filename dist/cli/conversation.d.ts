import type { Turn } from "../prompt/query.ts";
import type { Answer } from "../tasks/answer.ts";
import { type Job } from "./terminal.ts";
/** Takes questions from stdin, one a line, until it ends. Each is asked with the turns before it. */
export declare function converse(job: Job, ask: (question: string, history: readonly Turn[]) => Promise<Answer>): Promise<void>;
