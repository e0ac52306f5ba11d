import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

/** A whole number is a varint, and `{ float }` has 32 bits. */
export type Value = number | string | Uint8Array | Readonly<{ float: number }>;

/** A message's fields by number. A list is a repeated field. */
export type Fields = Readonly<Record<number, Value | readonly Value[]>>;

export function encodeMessage(fields: Fields): Uint8Array {
  const writer = new BinaryWriter();
  for (const [key, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (typeof value === "number") writer.tag(+key, WireType.Varint).int64(value);
      else if (typeof value === "string") writer.tag(+key, WireType.LengthDelimited).string(value);
      else if (value instanceof Uint8Array) writer.tag(+key, WireType.LengthDelimited).bytes(value);
      else writer.tag(+key, WireType.Bit32).float(value.float);
    }
  }
  return writer.finish();
}

/** Every value of the field with this number. One of 32 bits is read as a float. */
export function readField<T extends Uint8Array | number>(message: Uint8Array, wanted: number): T[] {
  const [reader, values] = [new BinaryReader(message), [] as (Uint8Array | number)[]];
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    if (number !== wanted) reader.skip(type);
    else if (type === WireType.LengthDelimited) values.push(reader.bytes());
    else values.push(type === WireType.Bit32 ? reader.float() : Number(reader.int64()));
  }
  return values as T[];
}

export const readText = (message: Uint8Array, wanted: number): string | undefined =>
  readField<Buffer>(message, wanted).map((bytes) => Buffer.from(bytes).toString())[0];
