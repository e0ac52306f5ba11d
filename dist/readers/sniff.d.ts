/** Tells the kind of a file from its content. */
export declare function sniff(bytes: Uint8Array): "pdf" | "image" | "text";
