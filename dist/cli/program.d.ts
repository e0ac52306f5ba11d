import { Command } from "commander";
/** Declares every command. Their code loads only when one runs, which keeps `--help` fast. */
export declare function createProgram(signal: AbortSignal): Command;
