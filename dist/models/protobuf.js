import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
export function encodeMessage(fields) {
    const writer = new BinaryWriter();
    for (const [key, values] of Object.entries(fields)) {
        for (const value of [values].flat()) {
            if (typeof value === "number")
                writer.tag(+key, WireType.Varint).int64(value);
            else if (typeof value === "string")
                writer.tag(+key, WireType.LengthDelimited).string(value);
            else if (value instanceof Uint8Array)
                writer.tag(+key, WireType.LengthDelimited).bytes(value);
            else
                writer.tag(+key, WireType.Bit32).float(value.float);
        }
    }
    return writer.finish();
}
/** Every value of the field with this number. One of 32 bits is read as a float. */
export function readField(message, wanted) {
    const [reader, values] = [new BinaryReader(message), []];
    while (reader.pos < reader.len) {
        const [number, type] = reader.tag();
        if (number !== wanted)
            reader.skip(type);
        else if (type === WireType.LengthDelimited)
            values.push(reader.bytes());
        else
            values.push(type === WireType.Bit32 ? reader.float() : Number(reader.int64()));
    }
    return values;
}
export const readText = (message, wanted) => readField(message, wanted).map((bytes) => Buffer.from(bytes).toString())[0];
