import { type JsonFormat } from "../fields.ts";
/** AWS Textract: DetectDocumentText, AnalyzeDocument, AnalyzeExpense, AnalyzeID and their asynchronous forms. */
export declare const textract: JsonFormat;
