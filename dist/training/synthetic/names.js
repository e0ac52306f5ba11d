import { joined, span } from "./layout.js";
import { capitalised, titleCase } from "./pen.js";
const TRADES = [
    "Consulting|Logistics|Supplies|Design|Systems|Media|Electric|Plumbing|Labs|Foods|Software|Printing|& Sons|Industries|Studio|Services|Technologies|Partners|Wholesale|~Joinery|Web Services|Telecom|Energy|Hotels|Engineering|Medical|Motors|Freight|Office Products|Cloud|Digital|Holdings|International|Solutions|Construction|Legal|Networks|Retail|Group",
    "Bau|Technik|Handel|Logistik|Elektro|Software|Druck|Consulting|& Söhne|Systeme|Energie|Hotel|Maschinenbau|Online|Bürobedarf|Haustechnik|Verlag|Dienstleistungen|Deutschland",
    "Conseil|Services|Bâtiment|Distribution|Informatique|& Fils|Transports|Télécom|Énergie|Hôtel|Solutions|Éditions|France",
    "Bouw|Techniek|Advies|Groothandel|Installatie|Media|& Zonen|Energie|Hosting|Kantoor|Diensten|Nederland",
    "Servicios|Suministros|Construcciones|Distribuciones|Asesores|e Hijos",
    "Servizi|Impianti|Costruzioni|Forniture|Trasporti|& Figli",
];
const SERVICES = [
    "Consulting|Installation|Maintenance|Repair|Design work|Support|Hosting|Training|Labor|Cleaning|Subscription|License|Rental|Inspection|Setup fee|Translation|Travel|Development|Monthly plan|~Audit",
    "Beratung|Montage|Wartung|Reparatur|Schulung|Lizenz|Miete|Anfahrt|Arbeitszeit|Reinigung|Pauschale|Entwicklung",
    "Conseil|Installation|Maintenance|Réparation|Formation|Abonnement|Location|Main d'œuvre|Forfait|Prestation",
    "Advies|Installatie|Onderhoud|Reparatie|Abonnement|Huur|Voorrijkosten|Werkzaamheden|Licentie",
    "Consultoría|Instalación|Mantenimiento|Reparación|Formación|Alquiler|Mano de obra|Cuota|Licencia",
    "Consulenza|Installazione|Manutenzione|Riparazione|Formazione|Noleggio|Manodopera|Canone|Licenza",
];
const GOODS = [
    "Cable|Paper|Toner|Screws|Paint|Filter|Valve|Battery|Gloves|Monitor|Adapter|Lamp|Tape|Pump|Folder|Bracket|Hose|Labels|Panel|Sensor",
    "Kabel|Papier|Schrauben|Farbe|Filter|Ventil|Akku|Handschuhe|Lampe|Ordner|Schlauch|Stuhl|Dichtung|Netzteil",
    "Câble|Papier|Vis|Peinture|Filtre|Vanne|Batterie|Gants|Écran|Lampe|Classeur|Tuyau|Chaise",
    "Kabel|Papier|Schroeven|Verf|Filter|Accu|Handschoenen|Lamp|Map|Slang|Stoel",
    "Cable|Papel|Tornillos|Pintura|Filtro|Válvula|Batería|Guantes|Lámpara|Carpeta|Silla",
    "Cavo|Carta|Viti|Vernice|Filtro|Valvola|Batteria|Guanti|Lampada|Tubo|Sedia",
];
const FOODS = [
    "Coffee|Latte|Iced Tea|Coke|Beer|Water|Burger|Fries|Salad|Soup|Milk|Bread|Eggs|Pizza|Wings|Rice|Juice|Cookie|Sandwich|Espresso|Chx Sand|Lg Soda|Combo #2|Kids Meal|Dbl Chz Burger|Side Caesar|Draft IPA|Gl House Red|Pad Thai|Taco Plate|Lunch Special|Miso Soup|Add Bacon|2 Eggs Any Style|Fish & Chips|1/2 Rack Ribs|Margarita|Lemonade|6 Pc Nuggets|Open Food",
    "Kaffee|Pils|Wasser|Schnitzel|Pommes|Suppe|Milch|Brot|Eier|Butter|Käse|Apfelsaft|Brezel|Bananen|Joghurt|Salat",
    "Café|Bière|Eau|Frites|Soupe|Lait|Baguette|Oeufs|Beurre|Fromage|Croissant|Vin rouge|Plat du jour|Tarte",
    "Koffie|Bier|Thee|Friet|Soep|Melk|Brood|Eieren|Kaas|Appels|Broodje|Hagelslag|Tosti",
    "Café|Caña|Agua|Tortilla|Leche|Pan|Huevos|Queso|Jamón|Zumo|Paella|Vino tinto|Croquetas",
    "Caffè|Birra|Acqua|Pizza|Latte|Pane|Uova|Pasta|Coperto|Vino rosso|Tiramisù|Cornetto|Insalata",
];
const SIZES = "500g|1L|2kg|12oz|XL|A4|10mm|6pk|0.5L|5m|24V|Large|Sm|Pro|Mini|2-Pack|330ml";
/** A pronounceable word that no vocabulary holds. */
export function coinage(pen) {
    const syllable = () => pen.pick("b|br|c|d|f|g|k|l|m|n|p|qu|r|s|st|t|tr|v|z") + pen.pick("a|e|i|o|u|a|e|o|y");
    return capitalised(syllable() + syllable() + pen.pick("|||n|x|r|s|tek|co|lia|ra"));
}
/** Fills a pattern: "9" is a digit and "A" a capital letter. */
export function code(pen, patterns = "999|9999|99999|999999|A-999|AA9999|99-999|A99/9|AAA-99|0099|9A99A") {
    const letter = () => String.fromCharCode(65 + pen.random.int(0, 25));
    return pen.pick(patterns).replace(/[9A]/g, (slot) => (slot === "9" ? String(pen.random.int(0, 9)) : letter()));
}
export function person(pen) {
    const [first, last] = [pen.faker.person.firstName(), pen.faker.person.lastName()];
    const forms = [
        `${first[0]}. ${last}`,
        `${last}, ${first}`,
        `${first} ${code(pen, "A")}. ${last}`,
        `Dr. ${first} ${last}`,
    ];
    return pen.random.chance(0.72) ? `${first} ${last}` : pen.random.pick(forms);
}
export function brand(pen) {
    const { faker } = pen;
    return pen.random.pick([
        () => coinage(pen),
        () => faker.person.lastName(),
        () => faker.person.lastName(),
        () => code(pen, "AAA|AA|A&A"),
        () => titleCase(`${faker.color.human()} ${faker.word.noun()}`),
        () => capitalised(faker.word.noun()),
        () => `${faker.person.lastName()} ${pen.pick("&|&|+")} ${faker.person.lastName()}`,
        () => coinage(pen) + capitalised(faker.word.noun()),
        () => pen.random.pick([coinage(pen).toLowerCase(), coinage(pen).toUpperCase(), `${coinage(pen)}24`]),
        () => faker.location.city(),
    ])();
}
export function company(pen) {
    if (pen.random.chance(0.15))
        return pen.faker.company.name();
    const trade = pen.random.chance(0.6) ? ` ${pen.say(TRADES)}` : "";
    const form = !trade || pen.random.chance(0.55) ? ` ${pen.pick(pen.locale.legalForms)}` : "";
    return (brand(pen) + trade + form).replace(" ,", ",");
}
export function phone(pen) {
    if (pen.locale.region === "US")
        return code(pen, "(999) 999-9999|999-999-9999|999.999.9999|999-9999");
    return pen.pick("0|0|+4|+3") + code(pen, "99 999999|9-9999999|9 99 99 99 99|999/99999|9 999 9999");
}
export function website(pen, owner) {
    const name = owner.toLowerCase().match(/[a-z]{3,}/)?.[0] ?? coinage(pen).toLowerCase();
    return `${name}.${pen.say(["com|com|net|org|io|co", "de", "fr", "nl", "es", "it"])}`;
}
export function email(pen, owner = coinage(pen)) {
    const user = pen.random.chance(0.5) ? pen.pick("info|sales|office|billing|hello") : pen.faker.internet.username();
    return `${user.toLowerCase().replace(/\d+/, "")}@${website(pen, owner)}`;
}
export function address(pen, separator = "\n") {
    const { faker, locale, random } = pen;
    const part = (text) => span(pen.cased(text));
    const [number, road] = [random.int(1, random.pick([30, 200, 2000])), faker.location.street()];
    const numberFirst = (locale.language === "en" && !/NL|ID/.test(locale.region)) || locale.language === "fr";
    const box = locale.language === "en" && random.chance(0.07) && `P.O. Box ${number}`;
    const street = part(box || (numberFirst ? `${number} ${road}` : `${road} ${number % 200 || 1}`));
    const unit = locale.language === "en" &&
        pen.maybe(0.15) &&
        pen.cased(`${pen.pick("Suite|Unit|Floor|Apt.")} ${random.int(1, 40)}`);
    const [city, postcode] = [
        part(faker.location.city()),
        part(faker.location.zipCode().replace(/-\d{4}$/, (plus) => (random.chance(0.3) ? plus : ""))),
    ];
    const state = /US|AU/.test(locale.region) ? part(faker.location.state({ abbreviated: true })) : undefined;
    const country = pen.maybe(0.22) ? part(pen.pick(locale.country)) : undefined;
    const town = /GB|IN|ID/.test(locale.region)
        ? [city, random.pick([" ", separator]), postcode]
        : [postcode, " ", city];
    const building = locale.language === "en" &&
        pen.maybe(/MY|IN|ID/.test(locale.region) ? 0.6 : 0.07) &&
        pen.cased(`${brand(pen)} ${pen.pick("Business Park|Industrial Estate|Plaza|Tower|Mall|Centre|House")}`);
    const lines = [
        ...(random.chance(0.7) ? [street, unit, building] : [building, street, unit]),
        state ? [city, pen.pick(", |, | "), state, " ", postcode] : town,
        country,
    ];
    return { whole: span(joined(lines, separator)), street, city, postcode, state, country };
}
export function product(pen) {
    const { faker, random } = pen;
    const name = random.pick([
        () => (/de|it/.test(pen.locale.language) ? pen.say(GOODS) : faker.commerce.productName()),
        () => `${brand(pen)} ${pen.say(GOODS)}`,
        () => `${pen.say(GOODS)} ${faker.color.human()}`,
        () => `${pen.say(GOODS)} ${code(pen, "A99|AA-9|A9")}`,
        () => capitalised(`${faker.word.adjective()} ${faker.word.noun()}`),
    ])();
    return random.chance(0.2) ? `${name} ${pen.pick(SIZES)}` : name;
}
export function service(pen) {
    const object = pen.random.pick([() => pen.faker.word.noun(), () => coinage(pen), () => pen.say(GOODS)])();
    const name = pen.say(SERVICES);
    return pen.random.pick([name, `${name} ${object}`, `${name} - ${object}`, `${capitalised(object)} ${name}`]);
}
/** One of a sector's charges. */
export function charge(pen, sector, month) {
    const number = String(pen.random.int(2, pen.random.pick([9, 50])));
    return pen
        .say(sector)
        .replace("#", number)
        .replace("@", month)
        .replace("{}", () => brand(pen));
}
/** Sizes and model numbers that make a product's name long, and full of figures. */
export function specification(pen) {
    const patterns = "99 x 99 cm|999 ml|AA-9999|9.9 m|(99 pcs)|999 W|99%|No. 99|9 x 999 g|v9.9|1/2 in";
    const part = () => (pen.random.chance(0.3) ? words(pen, 1, 2) : code(pen, patterns));
    return Array.from({ length: pen.random.int(1, 4) }, () => pen.pick(" | |, | - ") + part()).join("");
}
export function food(pen) {
    const { faker, random } = pen;
    const english = pen.locale.language === "en";
    const open = () => titleCase(random.pick([faker.food.dish, faker.food.ingredient, faker.food.fruit])());
    const known = () => (random.chance(0.4) ? `${coinage(pen)} ` : "") + pen.say(FOODS);
    const name = (random.chance(english ? 0.65 : 0.15) ? open() : known()).split(" ").slice(0, 3).join(" ");
    const clipped = random.chance(0.15) ? name.replace(/\B[aeiou]/g, "") : name;
    return random.chance(0.15) ? `${clipped} ${pen.pick(SIZES)}` : clipped;
}
/** A few words of running text. */
export function words(pen, low, high) {
    const { word } = pen.faker;
    const link = [
        "for|of|with|and|in|on|per|to",
        "für|mit|und|inkl.|nach",
        "pour|avec|et|de|selon",
        "voor|met|en|van",
        "para|con|y|de",
        "per|con|e|di",
    ];
    const parts = [() => word.adjective(), () => word.noun(), () => pen.say(link)];
    const count = pen.random.int(low, high);
    return Array.from({ length: count }, (_, i) => parts[i === count - 1 ? 1 : i % 3]()).join(" ");
}
