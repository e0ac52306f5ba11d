/** The inverse of `exportAdapter`: writes an adapter as the weights that the trainer can start from. */
export declare function importAdapter(path: string, baseGguf: string, outPath: string): Promise<void>;
