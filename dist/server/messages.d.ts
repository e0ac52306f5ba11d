import { z } from "zod";
import type { Turn } from "../prompt/query.ts";
/** The reply where the answer is null. */
export declare const NOT_SAID = "The document does not say.";
declare const Message: z.ZodObject<{
    role: z.ZodString;
    content: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
        type: z.ZodLiteral<"text">;
        text: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        type: z.ZodLiteral<"refusal">;
    }, z.core.$strip>, z.ZodObject<{
        type: z.ZodLiteral<"image_url">;
        image_url: z.ZodObject<{
            url: z.ZodString;
        }, z.core.$strip>;
    }, z.core.$strip>, z.ZodObject<{
        type: z.ZodLiteral<"file">;
        file: z.ZodObject<{
            file_data: z.ZodString;
        }, z.core.$strip>;
    }, z.core.$strip>], "type">>]>>>;
}, z.core.$strip>;
/** The part of OpenAI's chat request that has a meaning here. Settings such as `temperature` are dropped. */
export declare const Chat: z.ZodObject<{
    messages: z.ZodArray<z.ZodObject<{
        role: z.ZodString;
        content: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
            type: z.ZodLiteral<"text">;
            text: z.ZodString;
        }, z.core.$strip>, z.ZodObject<{
            type: z.ZodLiteral<"refusal">;
        }, z.core.$strip>, z.ZodObject<{
            type: z.ZodLiteral<"image_url">;
            image_url: z.ZodObject<{
                url: z.ZodString;
            }, z.core.$strip>;
        }, z.core.$strip>, z.ZodObject<{
            type: z.ZodLiteral<"file">;
            file: z.ZodObject<{
                file_data: z.ZodString;
            }, z.core.$strip>;
        }, z.core.$strip>], "type">>]>>>;
    }, z.core.$strip>>;
    stream: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
    response_format: z.ZodOptional<z.ZodNullable<z.ZodDiscriminatedUnion<[z.ZodObject<{
        type: z.ZodEnum<{
            json_object: "json_object";
            text: "text";
        }>;
    }, z.core.$strip>, z.ZodObject<{
        type: z.ZodLiteral<"json_schema">;
        json_schema: z.ZodObject<{
            schema: z.ZodUnion<readonly [z.ZodEnum<{
                invoice: "invoice";
                receipt: "receipt";
            }>, z.ZodRecord<z.ZodString, z.ZodUnknown>]>;
        }, z.core.$strip>;
    }, z.core.$strip>], "type">>>;
    locale: z.ZodOptional<z.ZodString>;
    password: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type Message = z.infer<typeof Message>;
export type Conversation = Readonly<{
    files: readonly Uint8Array[];
    history: readonly Turn[];
    question: string;
}>;
/** The latest message with files holds the document, and the turns from there on are about it. */
export declare function conversationOf(messages: readonly Message[]): Conversation;
export {};
