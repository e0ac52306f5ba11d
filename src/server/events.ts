import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { errorBody } from "./failures.ts";

/** Sends one server-sent event. Its data is JSON, so no text of a document can begin another. */
export type Send = (data: unknown, event?: string) => void;

/** Streams what `work` sends, then any failure as a last event. */
export function streamEvents(context: Context, work: (send: Send) => Promise<void>, closing?: string): Response {
  return streamSSE(context, async (stream) => {
    let written = Promise.resolve();
    const write = (data: string, event?: string): void => {
      written = written.then(() => stream.writeSSE({ data, event }));
    };
    try {
      await work((data, event) => write(JSON.stringify(data), event));
      if (closing) write(closing);
    } catch (error) {
      write(JSON.stringify(errorBody(error)), "error");
    }
    await written;
  });
}
