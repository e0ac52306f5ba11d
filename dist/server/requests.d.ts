import { z } from "zod";
export declare const Box: z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>;
export declare const Read: z.ZodObject<{
    file: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodFile]>>;
    document: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{}, z.core.$loose>, z.ZodArray<z.ZodUnknown>]>>;
    password: z.ZodOptional<z.ZodString>;
    pages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
}, z.core.$strict>;
export declare const Ask: z.ZodObject<{
    file: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodFile]>>;
    document: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{}, z.core.$loose>, z.ZodArray<z.ZodUnknown>]>>;
    password: z.ZodOptional<z.ZodString>;
    pages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
    region: z.ZodOptional<z.ZodUnion<readonly [z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>, z.ZodObject<{
        page: z.ZodInt;
        box: z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>;
    }, z.core.$strip>]>>;
    locale: z.ZodOptional<z.ZodString>;
    explain: z.ZodOptional<z.ZodBoolean>;
    coordinates: z.ZodOptional<z.ZodBoolean>;
    present: z.ZodOptional<z.ZodBoolean>;
    stream: z.ZodOptional<z.ZodBoolean>;
    question: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
    history: z.ZodOptional<z.ZodArray<z.ZodObject<{
        question: z.ZodString;
        answer: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strict>;
export declare const Extract: z.ZodObject<{
    file: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodFile]>>;
    document: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{}, z.core.$loose>, z.ZodArray<z.ZodUnknown>]>>;
    password: z.ZodOptional<z.ZodString>;
    pages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
    region: z.ZodOptional<z.ZodUnion<readonly [z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>, z.ZodObject<{
        page: z.ZodInt;
        box: z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>;
    }, z.core.$strip>]>>;
    locale: z.ZodOptional<z.ZodString>;
    explain: z.ZodOptional<z.ZodBoolean>;
    coordinates: z.ZodOptional<z.ZodBoolean>;
    present: z.ZodOptional<z.ZodBoolean>;
    stream: z.ZodOptional<z.ZodBoolean>;
    schema: z.ZodUnion<readonly [z.ZodEnum<{
        invoice: "invoice";
        receipt: "receipt";
    }>, z.ZodRecord<z.ZodString, z.ZodUnknown>]>;
}, z.core.$strict>;
export declare const Classify: z.ZodObject<{
    file: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodFile]>>;
    document: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{}, z.core.$loose>, z.ZodArray<z.ZodUnknown>]>>;
    password: z.ZodOptional<z.ZodString>;
    pages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
    region: z.ZodOptional<z.ZodUnion<readonly [z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>, z.ZodObject<{
        page: z.ZodInt;
        box: z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>;
    }, z.core.$strip>]>>;
    labels: z.ZodArray<z.ZodString>;
}, z.core.$strict>;
export declare const Render: z.ZodObject<{
    file: z.ZodUnion<readonly [z.ZodString, z.ZodFile]>;
    password: z.ZodOptional<z.ZodString>;
    page: z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
