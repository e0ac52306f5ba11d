import { z } from "zod";
declare const Segment: z.ZodObject<{
    text: z.ZodString;
    box: z.ZodReadonly<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
    words: z.ZodOptional<z.ZodArray<z.ZodObject<{
        text: z.ZodString;
        box: z.ZodReadonly<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
    }, z.core.$strip>>>;
    id: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>;
    label: z.ZodOptional<z.ZodString>;
    group: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>;
}, z.core.$strip>;
declare const Labelled: z.ZodObject<{
    id: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>, z.ZodTransform<string, string | number>>;
    pages: z.ZodDefault<z.ZodArray<z.ZodObject<{
        width: z.ZodNumber;
        height: z.ZodNumber;
        segments: z.ZodArray<z.ZodObject<{
            text: z.ZodString;
            box: z.ZodReadonly<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
            words: z.ZodOptional<z.ZodArray<z.ZodObject<{
                text: z.ZodString;
                box: z.ZodReadonly<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
            }, z.core.$strip>>>;
            id: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>;
            label: z.ZodOptional<z.ZodString>;
            group: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>;
        }, z.core.$strip>>;
        angle: z.ZodOptional<z.ZodNumber>;
        image: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    file: z.ZodOptional<z.ZodString>;
    image: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    questions: z.ZodOptional<z.ZodArray<z.ZodObject<{
        question: z.ZodString;
        answers: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>>;
    fields: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    notInText: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    schema: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    class: z.ZodOptional<z.ZodString>;
    layout: z.ZodOptional<z.ZodString>;
    links: z.ZodOptional<z.ZodArray<z.ZodTuple<[z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>, z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>], null>>>;
}, z.core.$strip>;
/** One line of a data set: a document and its labels. */
export type LabelledDocument = z.infer<typeof Labelled>;
export type LabelledSegment = z.infer<typeof Segment>;
/** Where a document's pages can be seen, if anywhere. Paths start from `folder`. */
export declare function picturesOf({ image, pages, file }: LabelledDocument, folder: string): string | string[] | undefined;
/** Streams the documents of a `.jsonl` or `.jsonl.gz` file, checking each. */
export declare function readDataset(path: string): AsyncGenerator<LabelledDocument>;
export {};
