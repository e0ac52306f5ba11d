import { Dates } from "../dates.js";
import { Money } from "../money.js";
import { address, brand, code, company, email, person, phone, product, words } from "../names.js";
import { capitalised, printed } from "../pen.js";
import { topic } from "./topic.js";
export const sourceFor = (pen) => ({ pen, dates: new Dates(pen, 1965), money: new Money(pen) });
/** What people write into forms. */
export const VALUES = {
    person: ({ pen }) => person(pen),
    people: ({ pen }) => Array.from({ length: pen.random.int(2, 3) }, () => person(pen)).join(pen.pick("\n|; ")),
    company: ({ pen }) => company(pen),
    brand: ({ pen }) => brand(pen),
    product: ({ pen }) => product(pen),
    code: ({ pen }) => code(pen),
    phone: ({ pen }) => phone(pen),
    email: ({ pen }) => printed(email(pen)),
    address: ({ pen }) => printed(address(pen, pen.random.pick(["\n", ", "])).whole),
    city: ({ pen }) => pen.faker.location.city(),
    job: ({ pen }) => pen.random.pick([pen.faker.person.jobType(), pen.faker.person.jobTitle()]),
    department: ({ pen }) => pen.random.pick([pen.faker.commerce.department(), pen.faker.person.jobArea()]),
    date: ({ pen, dates }) => dates.day(pen.random.int(-300, 300)),
    time: ({ dates }) => dates.time(),
    money: ({ money }) => money.amount(money.price(10, 20_000), 2),
    count: ({ pen }) => String(pen.random.int(1, pen.random.pick([9, 60, 900]))),
    percent: ({ pen, money }) => `${money.number(pen.random.int(1, 990) / 10)}%`,
    measure: ({ pen, money }) => `${money.number(pen.random.int(1, 999) / pen.random.pick([1, 10]))} ${pen.pick("mm|mg|g|kg|ml|cm|lbs|in.")}`,
    word: ({ pen }) => capitalised(words(pen, 1, 2)),
    text: ({ pen }) => capitalised(words(pen, 3, pen.random.pick([6, 12, 24]))) + pen.pick("|."),
    status: ({ pen }) => pen.pick("Open|Closed|Pending|Approved|N/A|None|Active|On hold|Yes|No|TBD"),
};
const entry = (make, asks, ...label) => ({ ...topic(asks, "", ...label), make });
/** Fields about one person, which a form may repeat for several. */
export const PERSONAL = {
    name: entry(VALUES.person, "name|full name", "Name|Full Name|Print Name", "Name", "Nom", "Naam", "Nombre", "Nome"),
    company: entry(VALUES.company, "company|organization|company name", "Company|Organization|Firm", "Firma", "Société", "Bedrijf", "Empresa", "Azienda"),
    phone: entry(VALUES.phone, "phone|phone number|telephone", "Phone|Telephone|Phone No.|Tel.|Phone #", "Telefon", "Téléphone", "Telefoon", "Teléfono", "Telefono"),
    fax: entry(VALUES.phone, "fax|fax number", "Fax|Fax No.|Fax Number|Fax #", "Fax|Telefax", "Fax", "Fax", "Fax", "Fax"),
    email: entry(VALUES.email, "email|email address", "Email|E-mail|Email Address", "E-Mail", "Courriel", "E-mailadres", "Correo electrónico", "E-mail"),
    address: entry(VALUES.address, "address|postal address", "Address|Mailing Address", "Anschrift|Adresse", "Adresse", "Adres", "Dirección|Domicilio", "Indirizzo"),
    job: entry(VALUES.job, "job title|occupation|position", "Occupation|Position|Job Title", "Beruf", "Profession", "Beroep|Functie", "Profesión", "Professione"),
    born: entry(({ pen, dates }) => dates.day(-pen.random.int(7000, 20_000)), "date of birth|birth date|dob|birthday", "Date of Birth|DOB|Birth Date|~Born", "Geburtsdatum", "Date de naissance", "Geboortedatum", "Fecha de nacimiento", "Data di nascita"),
};
export const SPLIT_NAME = [
    entry(({ pen }) => pen.faker.person.firstName(), "first name|given name|forename", "First Name|Given Name|First", "Vorname", "Prénom", "Voornaam", "Nombre", "Nome"),
    entry(({ pen }) => pen.faker.person.lastName(), "last name|surname|family name", "Last Name|Surname|Family Name", "Nachname|Familienname", "Nom de famille", "Achternaam", "Apellidos", "Cognome"),
];
export const SIGNATURE = entry(VALUES.person, "signed by|signatory|Who signed it?", "Signature|Signed|Authorized Signature", "Unterschrift", "Signature", "Handtekening", "Firma", "Firma");
export const PLACE = entry(VALUES.city, "place|Where was it signed?", "Place", "Ort", "Lieu", "Plaats", "Lugar", "Luogo");
/** Fields that forms in every language have. */
export const COMMON = [
    entry(VALUES.city, "place of birth|birthplace|Where were they born?", "Place of Birth|Birthplace", "Geburtsort", "Lieu de naissance", "Geboorteplaats", "Lugar de nacimiento", "Luogo di nascita"),
    entry(({ pen }) => pen.faker.location.country(), "nationality|citizenship", "Nationality|Citizenship", "Staatsangehörigkeit", "Nationalité", "Nationaliteit", "Nacionalidad", "Cittadinanza"),
    entry(VALUES.company, "employer|employer name|Who is the employer?", "Employer", "Arbeitgeber", "Employeur", "Werkgever", "Empleador", "Datore di lavoro"),
    entry(VALUES.department, "department|dept|Which department?", "Department|Dept.|Division", "Abteilung", "Service", "Afdeling", "Departamento", "Reparto"),
    entry(VALUES.code, "policy number|insurance number|policy no", "Policy No.|Policy Number", "Versicherungsnummer", "N° de police", "Polisnummer", "Nº de póliza", "N. polizza"),
    entry(VALUES.code, "member id|membership number", "Member ID|Membership No.", "Mitgliedsnummer", "N° d'adhérent", "Lidnummer", "Nº de socio", "N. tessera"),
    entry(VALUES.code, "reference|reference number|file number", "Reference|Ref. No.|Our Ref", "Aktenzeichen", "Référence", "Kenmerk", "Referencia", "Riferimento"),
    entry(VALUES.code, "passport number|passport no", "Passport No.", "Passnummer", "N° de passeport", "Paspoortnummer", "Nº de pasaporte", "N. passaporto"),
    entry(VALUES.date, "start date|from date|When does it start?", "Start Date|Starting|Effective Date", "Beginn", "Date de début", "Ingangsdatum", "Fecha de inicio", "Data di inizio"),
    entry(VALUES.date, "end date|to date|When does it end?", "End Date|Ending|Until", "Ende", "Date de fin", "Einddatum", "Fecha de fin", "Data di fine"),
    entry(VALUES.money, "income|annual income|salary", "Annual Income|Salary", "Einkommen", "Revenu", "Inkomen", "Ingresos", "Reddito"),
    entry(VALUES.money, "fee|fee amount|How much is the fee?", "Fee", "Gebühr", "Frais", "Kosten", "Tasa", "Quota"),
    entry(VALUES.text, "reason|purpose|What is the reason?", "Reason|Purpose", "Grund|Zweck", "Motif", "Reden", "Motivo", "Motivo"),
    entry(VALUES.text, "comments|remarks|notes", "Comments|Remarks|Notes", "Bemerkungen", "Remarques", "Opmerkingen", "Observaciones", "Note"),
    entry(VALUES.measure, "weight|How much does it weigh?", "Weight", "Gewicht", "Poids", "Gewicht", "Peso", "Peso"),
    entry(VALUES.city, "destination|Where is it going?", "Destination", "Reiseziel", "Destination", "Bestemming", "Destino", "Destinazione"),
    entry(({ pen }) => pen.faker.vehicle.vehicle(), "vehicle|make and model|Which vehicle is it?", "Vehicle|Make/Model", "Fahrzeug", "Véhicule", "Voertuig", "Vehículo", "Veicolo"),
    entry(VALUES.count, "room|room number", "Room|Room No.", "Zimmer|Raum", "Chambre", "Kamer", "Habitación", "Camera"),
    entry(VALUES.person, "doctor|physician|Who is the doctor?", "Physician|Doctor", "Arzt", "Médecin", "Huisarts", "Médico", "Medico"),
];
/** Whose details a section holds. The first wording is also the key. */
export const PEOPLE = [
    [
        ["Sender|From", "Absender", "Expéditeur", "Afzender", "Remitente", "Mittente"],
        ["Recipient|To", "Empfänger", "Destinataire", "Ontvanger", "Destinatario", "Destinatario"],
    ],
    [
        ["Applicant", "Antragsteller", "Demandeur", "Aanvrager", "Solicitante", "Richiedente"],
        ["Spouse", "Ehepartner", "Conjoint", "Partner", "Cónyuge", "Coniuge"],
    ],
    [
        ["Landlord", "Vermieter", "Bailleur", "Verhuurder", "Arrendador", "Locatore"],
        ["Tenant", "Mieter", "Locataire", "Huurder", "Inquilino", "Conduttore"],
    ],
    [
        ["Patient", "Patient", "Patient", "Patiënt", "Paciente", "Paziente"],
        [
            "Emergency Contact",
            "Notfallkontakt",
            "Contact d'urgence",
            "Noodcontact",
            "Contacto de emergencia",
            "Contatto di emergenza",
        ],
    ],
    [
        ["Employee", "Mitarbeiter", "Salarié", "Werknemer", "Empleado", "Dipendente"],
        ["Supervisor", "Vorgesetzter", "Responsable", "Leidinggevende", "Supervisor", "Responsabile"],
    ],
    [
        ["Student", "Schüler", "Élève", "Leerling", "Alumno", "Studente"],
        ["Guardian|Parent/Guardian", "Erziehungsberechtigter", "Tuteur", "Voogd", "Tutor", "Tutore"],
    ],
];
/** English keys are composed from a subject and an attribute, so that there are too many to memorise. */
export const SUBJECTS = "Project Sample Product Brand Account Contract Case Job Test Study Event Claim Permit Vendor Client Batch Lot Site Course Program Item Unit Store Shipment Request Report Meeting Campaign Equipment Material Loan Property Grant Invoice Order Filter Package Survey Issue Media Supplier Agency Facility Trip Service Budget Asset Ticket Model Publication".split(" ");
export const ATTRIBUTES = [
    entry(VALUES.code, "{} number|{} no|{} id|number of the {}", "{} No.|{} #|{} Number|{} ID|{} Code"),
    entry(VALUES.brand, "{} name|name of the {}|What is the {} called?", "{} Name|Name of {}|{} Title"),
    entry(VALUES.date, "{} date|date of the {}|When is the {} dated?", "{} Date|Date of {}"),
    entry(VALUES.word, "{} type|type of {}|What kind of {} is it?", "{} Type|Type of {}|{} Category"),
    entry(VALUES.money, "{} cost|cost of the {}|How much does the {} cost?", "{} Cost|Cost of {}|Est. {} Cost|{} Price"),
    entry(VALUES.person, "{} manager|Who is in charge of the {}?", "{} Manager|{} Leader|{} Coordinator"),
    entry(VALUES.city, "{} location|Where is the {}?", "{} Location|Location of {}"),
    entry(VALUES.text, "{} description|description of the {}", "{} Description|Description of {}|{} Details"),
    entry(VALUES.status, "{} status|status of the {}", "{} Status"),
    entry(VALUES.measure, "{} size|size of the {}", "{} Size|Size of {}"),
    entry(VALUES.measure, "{} length|How long is the {}?", "{} Length"),
    entry(VALUES.count, "{} quantity|{} count", "{} Quantity|{} Qty|{} Count"),
    entry(VALUES.percent, "{} rate|{} percentage", "{} Rate|% {}"),
    entry(VALUES.time, "{} time|At what time is the {}?", "{} Time|Time of {}"),
];
export const ACTIONS = "Approved Prepared Received Requested Submitted Reviewed Checked Completed Issued Tested Authorized Shipped Revised Recorded Inspected".split(" ");
export const SIGN_OFFS = ["Accepted", "Verified", "Released", "Endorsed", "Countersigned"];
export const HINTS = "(if any)|(please print)|(required)|(optional)|(specify)|(see note)";
export const ACTION_ATTRIBUTES = [
    entry(VALUES.person, "{} by|Who {} it?|By whom was it {}?", "{} By|{} by"),
    entry(VALUES.date, "date {}|{} date|{} on|When was it {}?", "Date {}|{} On"),
];
/** Keys of one word, each with what is written after it. */
export const SINGLES = [
    ...["Author", "Attention", "Witness", "Investigator", "Originator", "Owner", "Analyst", "Instructor"].map((key) => [key, VALUES.person]),
    ...["Manufacturer", "Sponsor", "Contractor", "Laboratory", "Advertiser", "Carrier"].map((key) => [key, VALUES.company]),
    ...["Objective", "Background", "Results", "Conclusion", "Method", "Instructions", "Recommendation"].map((key) => [key, VALUES.text]),
    ...["Attendees", "Distribution"].map((key) => [key, VALUES.people]),
    ...["Region", "County", "Market", "Territory"].map((key) => [key, VALUES.city]),
    ...["Color", "Flavor", "Style", "Format", "Grade", "Source", "Condition"].map((key) => [key, VALUES.word]),
    ...["Width", "Height", "Dose", "Volume", "Diameter"].map((key) => [key, VALUES.measure]),
    ...["Age", "Extension", "Copies", "Circulation", "Score"].map((key) => [key, VALUES.count]),
    ...["Moisture", "Purity", "Yield"].map((key) => [key, VALUES.percent]),
];
/** Groups of check boxes: the question, and options whose English wording is the answer. */
export const TICKS = [
    [
        topic("gender|sex|What is the gender?", "", "Sex|Gender", "Geschlecht", "Sexe", "Geslacht", "Sexo", "Sesso"),
        [
            ["Male", "männlich", "Homme", "Man", "Hombre", "Maschio"],
            ["Female", "weiblich", "Femme", "Vrouw", "Mujer", "Femmina"],
        ],
    ],
    [
        topic("marital status|What is the marital status?", "", "Marital Status", "Familienstand", "État civil", "Burgerlijke staat", "Estado civil", "Stato civile"),
        [
            ["Single", "ledig", "Célibataire", "Ongehuwd", "Soltero", "Celibe"],
            ["Married", "verheiratet", "Marié", "Gehuwd", "Casado", "Coniugato"],
            ["Divorced", "geschieden", "Divorcé", "Gescheiden", "Divorciado", "Divorziato"],
        ],
    ],
    [
        topic("frequency|How often?", "", "Frequency", "Zahlweise", "Fréquence", "Frequentie", "Frecuencia", "Frequenza"),
        [
            ["Weekly", "wöchentlich", "Hebdomadaire", "Wekelijks", "Semanal", "Settimanale"],
            ["Monthly", "monatlich", "Mensuel", "Maandelijks", "Mensual", "Mensile"],
            ["Yearly", "jährlich", "Annuel", "Jaarlijks", "Anual", "Annuale"],
        ],
    ],
    [
        topic("priority|What is the priority?", "", "Priority", "Priorität", "Priorité", "Prioriteit", "Prioridad", "Priorità"),
        [
            ["Low", "niedrig", "Basse", "Laag", "Baja", "Bassa"],
            ["Normal", "normal", "Normale", "Normaal", "Normal", "Normale"],
            ["High", "hoch", "Haute", "Hoog", "Alta", "Alta"],
        ],
    ],
];
export const FLAGS = [
    topic("smoker|is smoker|Do they smoke?", "", "Smoker|Do you smoke?", "Raucher", "Fumeur", "Roker", "Fumador", "Fumatore"),
    topic("urgent|is urgent|Is it urgent?", "", "Urgent|Rush", "Dringend", "Urgent", "Spoed", "Urgente", "Urgente"),
    topic("insured|has insurance|Are they insured?", "", "Insured", "Versichert", "Assuré", "Verzekerd", "Asegurado", "Assicurato"),
    topic("newsletter|wants newsletter|Do they want the newsletter?", "", "Newsletter"),
    topic("confidential|is confidential|Is it confidential?", "", "Confidential", "Vertraulich", "Confidentiel", "Vertrouwelijk", "Confidencial", "Riservato"),
];
export const YES = ["Yes", "Ja", "Oui", "Ja", "Sí", "Sì"];
export const NO = ["No", "Nein", "Non", "Nee", "No", "No"];
export const FORM_TITLES = [
    "{} Form|{} Request|{} Application|{} Record|{} Authorization|{} Data Sheet|{} Registration Form|{} Change Notice|~{} Worksheet",
    "Antrag|Anmeldeformular|Fragebogen|Auftragsformular|Meldebogen",
    "Formulaire d'inscription|Demande d'adhésion|Fiche de renseignements",
    "Aanvraagformulier|Inschrijfformulier|Vragenlijst",
    "Formulario de solicitud|Hoja de inscripción|Ficha de datos",
    "Modulo di richiesta|Domanda di iscrizione|Scheda dati",
];
export const TITLE = topic("title|document title|heading|What is the title?|What is the title of this document?|What is the heading?|main heading|What is this document called?|What is the title given at the top?|What is the headline of the page?", "The document's title");
export const ORGANISATION = topic("organization|company name|Which company's document is this?|What is the name of the company?|Which organization is named at the top?|institution|Which company's name is in the letterhead?|What organization does this come from?", "The organisation on the letterhead");
export const DATED = topic("date|document date|What is the date?|When is it dated?|What is the date mentioned in the document?|What date is on it?|Which date does the document carry?", "Date of the document", "Date", "Datum", "Date", "Datum", "Fecha", "Data");
