import { crossed, type Phrase, type Topic, topic } from "./topic.ts";

/** A party to a document: its name as a topic, and the nouns from which the keys of its details are built. */
export type Role = Topic & Readonly<{ nouns: string }>;

export const role = (nouns: string, asks: string, about: string, ...label: Phrase): Role => ({
  ...topic([crossed(nouns, "{}|{} name"), asks].filter(Boolean).join("|"), about, ...label),
  nouns,
});

export const SELLER = role(
  "seller|seller|vendor|supplier|issuer|~provider",
  "company name|from|biller|Who is the seller?|Who issued it?|Who sent this?|Which company is it from?|Who is the supplier?|Who should be paid?|~Who is billing?|invoicing party|creditor|issued by|sold by|billed by|service provider|@lieferant|@rechnungssteller|@fournisseur|@leverancier|Who do I owe?|Who gets the money?|Which firm is charging us?|Whose invoice is this?|Who wrote this bill?|Who provided the goods or services?|From whom did we buy?",
  "Name of the company that issued the invoice|Who sells the goods or services|The seller's name|The issuing business|The party that gets paid, not the customer|Legal name of the vendor|Company sending the bill",
  "From|Seller|Vendor|Supplier|Bill From|Sold By|Issued by|Remit To|Pay To|~Payee",
  "Verkäufer|Lieferant|Rechnungssteller|Von",
  "Vendeur|Fournisseur|Émetteur|De",
  "Van|Leverancier|Verkoper",
  "Emisor|Proveedor|Vendedor|De",
  "Fornitore|Mittente|Cedente/prestatore",
);
export const BUYER = role(
  "buyer|buyer|customer|client|bill to|~purchaser",
  "billed to|recipient|Who is the buyer?|Who is the customer?|Who is being billed?|Who has to pay?|Who is it addressed to?|~Who bought this?|debtor|invoiced to|sold to|invoice recipient|addressee|@kunde|@rechnungsempfaenger|@klant|@acheteur|Who is this for?|Who owes the money?|To whom was it made out?|Who is being charged?|Who received this invoice?|In whose name is the bill?",
  "Name of the customer being billed|The person or company that pays|The buyer's name|Who the invoice is addressed to|The party that pays, not the vendor|Name of the client|Company or person receiving the bill",
  "Bill To|Bill To|Billed To|Customer|Client|Invoice To|Sold To|To|Buyer|Billing Address|~Charge To|Invoiced To|Bill-To Party|Customer Details|Invoice Address|Prepared for|Account Holder",
  "Rechnungsadresse|Kunde|Rechnungsempfänger|Käufer|An|Rechnung an|Rechnungsanschrift|Auftraggeber",
  "Client|Facturé à|Adresse de facturation|Acheteur|Destinataire|Facturer à|Adressé à",
  "Factuuradres|Klant|Aan|Factuur aan|Debiteur",
  "Cliente|Facturar a|Datos del cliente",
  "Cliente|Spett.le|Destinatario|Intestatario",
);
export const SHIP_TO = role(
  "ship to|shipping|delivery|consignee",
  "Who is it shipped to?|Who receives the delivery?",
  "Who the goods are delivered to",
  "Ship To|Ship To|Deliver To|Shipping Address|Delivery Address|~Consignee",
  "Lieferadresse|Lieferanschrift|Warenempfänger",
  "Adresse de livraison|Livré à",
  "Afleveradres|Verzendadres",
  "Dirección de envío|Enviar a",
  "Destinazione merce|Indirizzo di spedizione",
);
export const MERCHANT = role(
  "merchant|merchant|store|vendor|company|business|shop|seller|~retailer",
  "Who sold it?|Where was this bought?|What is the name of the store?|Who is the merchant?|~Where did I spend this?|establishment|payee|@haendler|@commercant|Where did I shop?|What is this place called?|Who was paid?|What's the business's name?|From whom did I buy?",
  "Name of the shop or restaurant|The business that issued the receipt|The merchant's name|Trading name at the top of the receipt|Store or restaurant name, without the address",
);

/** A party's details. In their asks and descriptions "{}" stands for the party. */
export const DETAILS = {
  address: topic(
    "{} address|{} address|{} full address|{} addr|What is the {} address?|What is the address of the {}?|{} postal address|{} mailing address|{} complete address|Where can I write to the {}?|At which address can the {} be found?|What is the {}'s address, with street, city and postal code?|Where would I send mail for the {}?",
    "Full postal address of the {}|Street, postal code and city of the {}|The {}'s address, including street, city, state and zip|Complete address of the {} as printed, all lines|Where the {} is: number, street, city and postcode|Address of the {} on one line",
  ),
  street: topic("{} street|{} address street|{} address line1|{} street address", "Street and number of the {}"),
  city: topic("{} city|{} address city|{} town|In which city is the {}?", "City of the {}"),
  postcode: topic("{} postal code|{} zip|{} address zip code|{} postcode", "Postal code of the {}"),
  state: topic("{} state|{} address state", "State or province of the {}"),
  country: topic("{} country|{} address country", "Country of the {}"),
  contact: topic(
    "{} contact|{} contact person|{} contact name",
    "Contact person at the {}",
    "Attn|Attention|Contact|c/o",
    "z. Hd.|Ansprechpartner",
    "À l'attention de|Contact",
    "T.a.v.",
    "A/A|Contacto",
    "c.a.|Referente",
  ),
  phone: topic(
    "{} phone|{} phone number|{} telephone|{} tel|How can I call the {}?|{} contact number|What number do I ring to reach the {}?|What is the {}'s phone number?",
    "Phone number of the {}",
    "Phone|Tel|Tel.|Ph|T|Telephone|~Call",
    "Tel.|Telefon|Fon",
    "Tél.|Téléphone",
    "Tel.|Telefoon",
    "Tel.|Teléfono|Tlf.",
    "Tel.|Telefono",
  ),
  fax: topic("{} fax|{} fax number", "Fax number of the {}", "Fax|Fax|F|Fax No."),
  email: topic(
    "{} email|{} email address|{} contact email",
    "Email address of the {}",
    "Email|E-mail|E",
    "E-Mail|Mail",
    "E-mail|Courriel",
  ),
  website: topic("{} website|{} url|{} web site", "Web address of the {}", "Web|Website"),
  taxId: topic(
    "{} tax id|{} vat number|{} vat id|{} tax number|{} vat no|{} tax registration|What is the {}'s VAT number?",
    "VAT or tax number of the {}",
    "Tax ID|VAT No.|VAT Reg No|GST No|VAT ID|TIN|~Tax Reg.",
    "USt-IdNr.|USt-ID|UID|Steuernummer",
    "N° TVA|TVA intracom.",
    "BTW-nr.|Btw-nummer",
    "NIF|CIF",
    "P.IVA|Partita IVA",
  ),
  registration: topic(
    "{} registration number|{} company number",
    "Trade register number of the {}",
    "Company No.|Reg. No.|Co. Reg",
    "HRB|Handelsregister",
    "SIRET|RCS",
    "KvK|KvK-nummer",
    "Reg. Mercantil",
    "REA",
  ),
};

/** A detail of one party. With `bare`, keys that name no party mean this one. */
export function detailOf({ nouns }: Role, detail: Topic, bare = false): Topic {
  const keys = detail.asks.split("|").filter((ask) => !ask.endsWith("?"));
  const plainKeys = keys.map((key) => key.replace("{} ", "")).join("|");
  const asks = [...(bare ? [plainKeys, plainKeys, plainKeys] : []), crossed(nouns, detail.asks)].join("|");
  return { asks, about: crossed(nouns, detail.about), label: detail.label };
}
