import type { AnswerRecord } from "../eval/index.ts";
/** One answer of an uncalibrated adapter, and whether it was right. */
export type CalibrationRecord = Readonly<{
    confidence: number;
    isNull: boolean;
    right: boolean;
}>;
export declare function readRecords(file: string): Promise<AnswerRecord[]>;
/** Calibrates an adapter on the files of records that `evaluate` wrote while it had no calibration. */
export declare function calibrateFrom(adapter: string, files: readonly string[]): Promise<void>;
/** The four weights of `Calibration`. The fewer the records, the closer they stay to changing nothing. */
export declare function fitCalibration(records: readonly CalibrationRecord[]): number[];
