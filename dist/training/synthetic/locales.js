import { faker as de } from "@faker-js/faker/locale/de";
import { faker as ch } from "@faker-js/faker/locale/de_CH";
import { faker as au } from "@faker-js/faker/locale/en_AU";
import { faker as gb } from "@faker-js/faker/locale/en_GB";
import { faker as india } from "@faker-js/faker/locale/en_IN";
import { faker as us } from "@faker-js/faker/locale/en_US";
import { faker as es } from "@faker-js/faker/locale/es";
import { faker as fr } from "@faker-js/faker/locale/fr";
import { faker as id } from "@faker-js/faker/locale/id_ID";
import { faker as it } from "@faker-js/faker/locale/it";
import { faker as nl } from "@faker-js/faker/locale/nl";
/** The order in which every phrase lists its translations. */
export const LANGUAGES = ["en", "de", "fr", "nl", "es", "it"];
const euro = { currency: "EUR", symbols: "€|€|EUR", numbers: "1.234,50|1.234,50|1234,50|1 234,50|1,234.50" };
const english = { language: "en", numbers: "1,234.50|1,234.50|1234.50" };
// biome-ignore format: one country a row
export const LOCALES = [
    [{ ...english, faker: us, region: "US", country: "USA|United States", currency: "USD", symbols: "$|$|$|USD", taxes: "Tax|Tax|Sales Tax|State Tax", rates: [4, 5, 6, 7, 7.5, 8.25, 9], legalForms: "Inc.|LLC|Co.|Corp.|, Inc." }, 29],
    [{ ...english, faker: gb, region: "GB", country: "United Kingdom|UK", currency: "GBP", symbols: "£|£|GBP", taxes: "VAT|VAT|V.A.T.|Tax", rates: [20, 5], legalForms: "Ltd|Limited|PLC|LLP" }, 9],
    [{ ...english, ...euro, faker: nl, region: "NL", country: "Netherlands", taxes: "VAT|Tax", rates: [21, 9], legalForms: "B.V.|Ltd.|GmbH|S.A.|AB|Oy" }, 4],
    [{ ...english, faker: au, region: "AU", country: "Australia", currency: "AUD", symbols: "$|AUD|A$", taxes: "GST|Tax", rates: [10], legalForms: "Pty Ltd|Pty. Ltd." }, 3],
    [{ ...english, faker: india, region: "IN", country: "India", currency: "INR", symbols: "₹|Rs.|INR", taxes: "GST|IGST|Tax", rates: [5, 12, 18], legalForms: "Pvt. Ltd.|Private Limited" }, 3],
    [{ ...english, faker: id, region: "MY", country: "Malaysia", currency: "MYR", symbols: "RM|RM|MYR", taxes: "GST|SST|Tax", rates: [6], legalForms: "Sdn Bhd|Sdn. Bhd.|Enterprise|Trading" }, 3],
    [{ ...english, faker: id, region: "ID", country: "Indonesia", currency: "IDR", symbols: "Rp|Rp.|IDR", numbers: "1,234|1.234|1234", taxes: "Tax|PB1|PPN|Pajak", rates: [10, 11], legalForms: "Tbk|Group" }, 4],
    [{ ...euro, language: "de", faker: de, region: "DE", country: "Deutschland", taxes: "MwSt.|USt.|MwSt|Umsatzsteuer|Mehrwertsteuer", rates: [19, 7], legalForms: "GmbH|AG|KG|GmbH & Co. KG|e.K." }, 13],
    [{ language: "de", faker: ch, region: "CH", country: "Schweiz", currency: "CHF", symbols: "CHF|CHF|Fr.", numbers: "1'234.50|1’234.50", taxes: "MWST|MwSt.", rates: [8.1, 2.6], legalForms: "AG|GmbH" }, 2],
    [{ ...euro, language: "fr", faker: fr, region: "FR", country: "France", numbers: "1 234,50|1 234,50|1234,50|1234.50", taxes: "TVA|T.V.A.", rates: [20, 10, 5.5], legalForms: "SARL|SAS|S.A.|EURL" }, 11],
    [{ ...euro, language: "nl", faker: nl, region: "NL", country: "Nederland", taxes: "BTW|btw|Btw", rates: [21, 9], legalForms: "B.V.|BV|V.O.F.|N.V." }, 7],
    [{ ...euro, language: "es", faker: es, region: "ES", country: "España", taxes: "IVA|I.V.A.", rates: [21, 10, 4], legalForms: "S.L.|S.A.|S.L.U." }, 6],
    [{ ...euro, language: "it", faker: it, region: "IT", country: "Italia", taxes: "IVA|Imposta", rates: [22, 10, 4], legalForms: "S.r.l.|S.p.A.|snc|SRL" }, 6],
];
