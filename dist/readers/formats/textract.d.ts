import { type JsonFormat } from "../fields.js";
/** AWS Textract: DetectDocumentText, AnalyzeDocument, AnalyzeExpense, AnalyzeID and their asynchronous forms. */
export declare const textract: JsonFormat;
