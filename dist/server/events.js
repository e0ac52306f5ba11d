import { streamSSE } from "hono/streaming";
import { errorBody } from "./failures.js";
/** Streams what `work` sends, then any failure as a last event. */
export function streamEvents(context, work, closing) {
    return streamSSE(context, async (stream) => {
        let written = Promise.resolve();
        const write = (data, event) => {
            written = written.then(() => stream.writeSSE({ data, event }));
        };
        try {
            await work((data, event) => write(JSON.stringify(data), event));
            if (closing)
                write(closing);
        }
        catch (error) {
            write(JSON.stringify(errorBody(error)), "error");
        }
        await written;
    });
}
