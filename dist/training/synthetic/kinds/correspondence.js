import { fieldBlock, flow, heading, inline, sheet } from "../blocks/fields.js";
import { Party } from "../blocks/parties.js";
import { headline, paragraphs } from "../blocks/prose.js";
import { joined, present, span, stack, within } from "../layout.js";
import { code, company, email as emailAddress, person, phone } from "../names.js";
import { printed } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import { DATED, ORGANISATION, sourceFor } from "../wording/forms.js";
import { role } from "../wording/parties.js";
import { alsoAsked, topic } from "../wording/topic.js";
const SENDER = role("sender|author|~writer", "from|Who wrote this?|Who sent it?|Who is it from?|Who is the sender?|Who is writing?|From whom does it come?|What is the name of the person who sent this?", "Who wrote the message", "From|From|From|Sender|Sent by");
const RECIPIENT = role("recipient|addressee", "to|To whom is it addressed?|Who is it sent to?|Who is the recipient?|~Who is it for?|Who receives this?|To whom was this written?|What is the name of the addressee?", "Who the message is addressed to", "To|To|To|Attention|Attn|Deliver to");
const SUBJECT = topic("subject|topic|subject line|What is the subject?|What is it about?|What does it concern?|What is this regarding?", "The subject line", "Subject|Subject|Re|RE|Regarding");
const COPIED = topic("cc|copied to|Who is in cc?|Who gets a copy?|Who is copied?|Who else received it?|Who is marked in the cc?", "Who receives a copy", "cc|CC|Cc|Copies to");
const SIGNER_TITLE = topic("sender title|signer job title|What is the sender's position?|What is the designation of the person who signed?");
const ATTACHMENT = topic("attachment|attached file|What is attached?", "Name of the attached file", "Attachments|Attachment");
const ENCLOSURE = topic("enclosure|What is listed as the enclosure?", "", "Enclosure|Encl.|Enc.");
const PAGES = topic("pages|number of pages|page count|How many pages were sent?", "Pages including the cover", "Pages|No. of Pages|Total Pages|Number of pages including cover sheet");
const DISCLAIMERS = "This message is confidential. If it reached you in error, please delete it and tell the sender.|Sent from my phone|Please consider the environment before printing.";
const HEAD_STYLES = ["columns", "columns", "inline", "facing"];
/** One or more people after a label, as a value and as a list. */
function copiedTo(pen, probability, separator) {
    const names = pen.maybe(probability)
        ? Array.from({ length: pen.random.int(1, 3) }, () => span(person(pen).replace(", ", " ")))
        : [];
    pen.syllabus.list(topic("cc|cc recipients|copied to", "Everyone who gets a copy"), names, names.length > 0 ? 0.5 : 0.1);
    return pen.optional(names.length > 0 ? Infinity : 0, COPIED, () => printed(joined(names, separator)), 1.5);
}
export function letter(pen) {
    const { random } = pen;
    const source = sourceFor(pen);
    teachClass(pen, "letter", undefined, 6);
    const firm = new Party(pen, { ...ORGANISATION, nouns: "sender|company" }, company(pen), 0.5);
    const align = random.pick([0, 0.5, 0.5, 1]);
    const letterhead = pen.maybe(0.8) && within(pen.write(firm.block({ phone: 0.35, fax: 0.15 }), { align }), pen.width, align);
    const date = within(pen.write(pen.fact(alsoAsked(DATED, "When was the letter written?|What is the date of the letter?|What date is mentioned at the head of this letter?"), source.dates.day(), 2)), pen.width, random.pick([0, 0, 0.5, 1]));
    const [title, first, last] = [
        pen.pick("Mr.|Ms.|Mrs.|Dr.|Prof."),
        pen.faker.person.firstName(),
        pen.faker.person.lastName(),
    ];
    const recipient = new Party(pen, alsoAsked(RECIPIENT, "To whom is the letter addressed?"), `${title} ${first} ${last}`);
    const employer = () => pen.fact(topic("recipient company|Which company does the addressee work for?"), company(pen));
    const inside = pen.write(joined([
        recipient.name(),
        pen.maybe(0.4) &&
            pen.fact(topic("recipient title|What is the addressee's position?|What is the designation of the recipient?"), pen.faker.person.jobTitle()),
        pen.maybe(0.5) && employer(),
        pen.maybe(0.85) && recipient.address(),
    ], "\n"));
    const subject = pen.optional(0.4, SUBJECT, () => headline(pen), 1.5);
    const greeting = pen.write(pen.pick(`Dear ${title} ${last}|Dear ${title} ${last}|Dear ${first}|Dear Sir or Madam`) + pen.pick(":|,"));
    const body = paragraphs(source, random.int(2, 6));
    const signer = pen.fact(alsoAsked(SENDER, "Who signed the letter?|Who wrote the letter?|signed by|signatory|Whose signature is at the end?"), person(pen), 3);
    const position = pen.maybe(0.65) ? span(pen.faker.person.jobTitle()) : undefined;
    pen.syllabus.value(SIGNER_TITLE, position);
    const closing = stack([
        pen.write(pen.pick("Sincerely,|Yours truly,|Very truly yours,|Kind regards,|Yours faithfully,|Cordially,|Sincerely yours,|Respectfully,|Best wishes,")),
        pen.write(joined([signer, position], "\n")),
    ], 22);
    const copies = copiedTo(pen, 0.3, "\n");
    const end = [
        within(closing, pen.width * 0.85, random.pick([0, 0, 1])),
        pen.maybe(0.25) && pen.write(`${code(pen, "AAA")}${pen.pick(":|/")}${code(pen, "AA").toLowerCase()}`),
        fieldBlock(pen, [pen.optional(0.2, ENCLOSURE, () => headline(pen)), copies], ["columns"]),
    ];
    return sheet(pen, [letterhead, date, inside, subject && pen.write(inline(pen, subject)), greeting, ...body, ...end]);
}
export function email(pen) {
    const { random } = pen;
    const source = sourceFor(pen);
    teachClass(pen, "email", undefined, 6);
    const mailbox = (who, label) => {
        const name = person(pen);
        const address = random.chance(0.4) ? span(emailAddress(pen)) : undefined;
        const noun = who.nouns.split("|")[0];
        pen.syllabus.value(topic(`${noun} email|What is the ${noun}'s email address?`), address, address ? 1.5 : 0.5);
        return { name, field: pen.field(who, printed(name, "", address ? [" <", address, ">"] : ""), 3, pen.label(label)) };
    };
    const [from, to] = [mailbox(SENDER, "From"), mailbox(RECIPIENT, "To")];
    const time = pen.fact(topic("time|time sent|At what time was it sent?"), source.dates.time());
    const weekday = random.chance(0.6) ? `${source.dates.weekday()}, ` : "";
    const sent = pen.field(alsoAsked(DATED, "date sent|When was the email sent?"), printed(source.dates.day(), weekday, [" ", time]), 2, pen.label(["Sent|Sent|Date"]));
    const subject = pen.field(SUBJECT, pen.pick("||RE: |FW: ") + headline(pen), 2, pen.label("Subject"));
    const attachment = pen.optional(0.25, ATTACHMENT, () => `${pen.faker.word.noun()}.${pen.pick("doc|pdf|xls")}`);
    const fields = [from.field, ...random.shuffled([sent, to.field]), copiedTo(pen, 0.45, "; "), subject, attachment];
    const banner = pen.maybe(0.35) && pen.write(pen.pick("-----Original Message-----|Message"));
    const farewell = pen.maybe(0.6) && pen.write(`${pen.pick("Thanks,|Best,|Regards,")}\n${from.name.split(/[ ,]/)[0]}`);
    return sheet(pen, [
        stack([banner, fieldBlock(pen, fields, HEAD_STYLES)]),
        ...paragraphs(source, random.int(2, 4)),
        farewell,
        pen.maybe(0.2) && pen.write(pen.pick(DISCLAIMERS), { scale: 0.8 }),
    ]);
}
/** A memo or a fax cover sheet. */
export function memo(pen) {
    const { random } = pen;
    const source = sourceFor(pen);
    const fax = random.chance(0.5);
    pen.syllabus.quoting = 0.5;
    const title = span(pen.pick(fax ? "FAX|Facsimile Transmission|FAX COVER SHEET|Telecopy" : "MEMORANDUM|Memo|Interoffice Correspondence"));
    teachClass(pen, fax ? "fax" : "memo", title, 3);
    const firm = pen.maybe(0.6) && pen.write(pen.fact(ORGANISATION, company(pen)), { scale: 1.3 });
    const [to, from] = [pen.field(RECIPIENT, person(pen), 3), pen.field(SENDER, person(pen), 3)];
    const rest = [
        pen.field(DATED, source.dates.day(), 2),
        pen.optional(fax ? 0.5 : 2, SUBJECT, () => headline(pen), 2),
        copiedTo(pen, 0.35, random.pick([", ", "\n"])),
    ];
    const head = fax
        ? faxHead(source, to, from, present(rest))
        : fieldBlock(pen, random.chance(0.5) ? [to, from, ...rest] : random.shuffled([to, from, ...rest]), [
            ...HEAD_STYLES,
            "twoColumns",
            "ruled",
        ]);
    const notice = fax && pen.maybe(0.4) && pen.write("If you do not receive all pages, please call the sender.", { scale: 0.85 });
    return sheet(pen, [
        flow(pen, [firm]),
        heading(pen, title),
        head,
        ...paragraphs(source, random.int(fax ? 0 : 2, fax ? 1 : 4)),
        notice,
    ]);
}
/** The two parties' numbers carry the same labels, and differ only in where they stand. */
function faxHead({ pen }, to, from, rest) {
    const { random } = pen;
    const details = random.sample([
        ["fax number", "Fax|Fax No.|Fax #"],
        ["phone number", "Phone|Tel"],
        ["company", "Company|Firm"],
    ], random.int(1, 3));
    const labels = details.map(([, label]) => pen.pick(label));
    const side = (who, first, chance) => [
        first,
        ...details.map(([key], i) => {
            if (!random.chance(chance))
                return undefined;
            const about = topic(`${who} ${key}|What is the ${who}'s ${key}?`, "", labels[i]);
            return pen.field(about, random.chance(0.85) && (key === "company" ? company(pen) : phone(pen)), 2);
        }),
    ];
    const groups = [side("recipient", to, 1), side("sender", from, 0.6)];
    const others = [...rest, pen.optional(0.9, PAGES, () => String(random.int(1, 14)), 2)];
    const style = [random.pick(HEAD_STYLES)];
    const blocks = groups.map((fields) => fieldBlock(pen, fields, style, pen.width / 2 - 20));
    return stack([
        random.chance(0.6) ? flow(pen, blocks) : stack(blocks, 10),
        fieldBlock(pen, others, [...style, "twoColumns", "ruled"]),
    ], 12);
}
