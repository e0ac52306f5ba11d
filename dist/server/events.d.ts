import type { Context } from "hono";
/** Sends one server-sent event. Its data is JSON, so no text of a document can begin another. */
export type Send = (data: unknown, event?: string) => void;
/** Streams what `work` sends, then any failure as a last event. */
export declare function streamEvents(context: Context, work: (send: Send) => Promise<void>, closing?: string): Response;
