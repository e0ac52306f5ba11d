import type { Phrase } from "../document/layout.ts";
import type { Query } from "../prompt/query.ts";
import type { Finding, Table } from "./decoding/finding.ts";
import type { ReaderOptions } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
/** Joins the tables of consecutive windows. Of a row that two of them read, the fuller reading is kept. */
export declare function joinTables(tables: readonly Table[]): Table;
/** Puts queries to the windows of one document, reading each window only if some query still needs it. */
export declare function search(runtime: Runtime, windows: readonly (readonly Phrase[])[], queries: readonly Query[], options: Partial<ReaderOptions>, onReply: (index: number, reply: Finding | Table) => void): Promise<void>;
