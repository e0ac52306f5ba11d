const list = (text) => text.trim().split(/\s+/);
const NOUNS = list(`
  project sample product brand account contract case job test study event claim permit vendor client batch lot site
  course program item unit store shipment request report meeting campaign equipment material loan property grant order
  filter package survey issue media supplier agency facility trip service budget asset ticket model publication
  protocol specimen compound solvent culture assay trial panel carton label blend coating adhesive paper fabric resin
  engine pump boiler valve circuit cable sensor motor vehicle trailer vessel cargo route warehouse plant line shift
  machine tool mold fixture drawing design layout artwork print poster display coupon promotion premium mailing insert
  magazine broadcast interview audience market region district division branch outlet chain dealer distributor broker
  committee council board hearing bill statute motion docket appeal license patent lease deed mortgage policy benefit
  pension payroll expense fund donation award scholarship tuition class seminar workshop conference session exhibit
  manuscript chapter proposal abstract review audit inspection repair warranty complaint incident injury treatment
  vaccine diet meal crop harvest soil water fuel waste emission storage freight pallet container building roof office
  network server software database backup release training travel hotel flight banquet catering research marketing
  sales production quality safety security inventory purchase transfer refund deposit reserve forecast schedule`);
const MODIFIERS = list(`
  total net gross initial final previous current proposed revised original estimated actual average maximum minimum
  primary secondary annual monthly weekly daily local national regional internal external standard special new old
  target control pilot field outside direct base extra planned required approved inner outer upper lower dry wet`);
const VERBS = list(`
  approve review prepare test inspect order deliver revise cancel complete submit evaluate design install replace
  measure sponsor organize request recommend discuss examine develop purchase audit confirm record present collect
  analyze authorize coordinate document update release monitor reject announce finance launch manage negotiate`);
/** A noun of office life, or now and then any noun. */
export const noun = (pen) => pen.random.chance(0.7) ? pen.random.pick(NOUNS) : pen.faker.word.noun().toLowerCase();
export const modifier = (pen) => pen.random.chance(0.75) ? pen.random.pick(MODIFIERS) : pen.faker.word.adjective().toLowerCase();
/** A regular verb and its past tense. */
export function verb(pen) {
    const base = pen.random.pick(VERBS);
    return [base, base === "submit" ? "submitted" : `${base.replace(/e$/, "")}ed`];
}
/** A noun phrase without its article. */
export function thing(pen) {
    const draw = pen.random.float();
    return draw < 0.35 ? noun(pen) : `${draw < 0.7 ? noun(pen) : modifier(pen)} ${noun(pen)}`;
}
const CLAUSES = "the N was P|the N will be P after the N|we have P the N|please V the N before the N is P|all N records must be P|it is necessary to V the N and the N|no N has been P so far|they plan to V a M N|the N should be P as soon as possible|this N is similar to the M N|there was no change in the N|we could not V the N without the N|each N is P with a M N|to V the N for the M N|results for the N were within the M range|N to be P by the N staff|see the attached N|the M N depends on the N";
/** An English sentence that holds no name, date or figure, without its full stop. */
export function clause(pen) {
    const slots = { N: () => thing(pen), M: () => modifier(pen), V: () => verb(pen)[0], P: () => verb(pen)[1] };
    const one = () => pen.pick(CLAUSES).replace(/[NMVP]/g, (slot) => slots[slot]());
    const text = pen.random.chance(0.25) ? one() + pen.pick(", and |, but |; | because | although ") + one() : one();
    return text[0].toUpperCase() + text.slice(1);
}
