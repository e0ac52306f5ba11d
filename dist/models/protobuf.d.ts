/** A whole number is a varint, and `{ float }` has 32 bits. */
export type Value = number | string | Uint8Array | Readonly<{
    float: number;
}>;
/** A message's fields by number. A list is a repeated field. */
export type Fields = Readonly<Record<number, Value | readonly Value[]>>;
export declare function encodeMessage(fields: Fields): Uint8Array;
/** Every value of the field with this number. One of 32 bits is read as a float. */
export declare function readField<T extends Uint8Array | number>(message: Uint8Array, wanted: number): T[];
export declare const readText: (message: Uint8Array, wanted: number) => string | undefined;
