import { type Span, type Text } from "../layout.ts";
import { type Field, type Pen } from "../pen.ts";
import { type Role } from "../wording/parties.ts";
type Contact = "contact" | "phone" | "fax" | "email" | "website" | "taxId" | "registration";
/** A person or business on the page. Each method makes a part to print and adds its lessons. */
export declare class Party {
    #private;
    readonly pen: Pen;
    readonly role: Role;
    readonly title: string;
    readonly weight: number;
    readonly bare: boolean;
    /** With `bare`, a key such as "address" that names no party means this one. */
    constructor(pen: Pen, role: Role, title: string, weight?: number, bare?: boolean);
    name(label?: Span): Span;
    address(separator?: string, label?: Span): Span;
    /** The name and address once more on one line, as above an envelope's window. */
    repeated(separator: string): string;
    noAddress(): undefined;
    /** Each detail with its probability. Those left out become questions without an answer. */
    details(chances: Partial<Record<Contact, number>>): Field[];
    /** Details as lines. Those that speak for themselves often have no label. */
    lines(chances: Partial<Record<Contact, number>>): Text[];
    /** Name, address and details, one under the other. */
    block(chances: Partial<Record<Contact, number>>, label?: Span): Text;
    /** Name, address and details, each after a label of its own. */
    fields(chances: Partial<Record<Contact, number>>): Field[];
}
export {};
