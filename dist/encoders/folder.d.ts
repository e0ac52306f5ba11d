import { z } from "zod";
/** The files of a converted encoder. The settings are written last, so a folder that has them is whole. */
export declare const [SETTINGS_FILE, NETWORK_FILE]: [string, string];
/** Where an adapter of LayoutLLM's kind has its encoder. */
export declare const encoderBeside: (adapter: string) => string;
declare const Settings: z.ZodObject<{
    version: z.ZodLiteral<1>;
    family: z.ZodEnum<{
        layoutlmv2: "layoutlmv2";
        layoutlmv3: "layoutlmv3";
    }>;
    head: z.ZodEnum<{
        answers: "answers";
        classes: "classes";
        entities: "entities";
        none: "none";
        projectors: "projectors";
    }>;
    id: z.ZodOptional<z.ZodString>;
    labels: z.ZodArray<z.ZodString>;
    boxes: z.ZodEnum<{
        segments: "segments";
        words: "words";
    }>;
    side: z.ZodInt;
    patches: z.ZodInt;
    length: z.ZodInt;
    opening: z.ZodInt;
    closing: z.ZodInt;
    tokenizer: z.ZodObject<{}, z.core.$loose>;
}, z.core.$strip>;
export type EncoderSettings = z.infer<typeof Settings>;
export declare const readSettings: (folder: string) => Promise<EncoderSettings>;
export {};
