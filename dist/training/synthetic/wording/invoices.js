import { alsoAsked, topic } from "./topic.js";
import * as W from "./trade.js";
export const DATE = ["Date", "Datum", "Date", "Datum", "Fecha", "Data"];
export const TYPES = {
    invoice: {
        title: [
            "Invoice|INVOICE|INVOICE|Tax Invoice|Commercial Invoice|Sales Invoice|Service Invoice|VAT Invoice|Your invoice",
            "Rechnung|RECHNUNG|Ihre Rechnung|Handelsrechnung|Schlussrechnung",
            "Facture|FACTURE|Votre facture",
            "Factuur|FACTUUR|Uw factuur|Verkoopfactuur",
            "Factura|FACTURA",
            "Fattura|FATTURA",
        ],
        number: W.INVOICE_NUMBER,
    },
    utilityBill: {
        title: [
            "Electricity Bill|Your gas bill|Water Bill|Phone Bill",
            "Stromrechnung|Gasabrechnung",
            "Facture d'électricité",
            "Energienota",
            "Factura de luz",
            "Bolletta luce",
        ],
        number: W.INVOICE_NUMBER,
    },
    creditNote: {
        title: [
            "Credit Note|CREDIT NOTE|Credit Memo",
            "Gutschrift|Rechnungskorrektur",
            "Avoir",
            "Creditnota",
            "Factura rectificativa",
            "Nota di credito",
        ],
        number: topic("credit note number|invoice number|document number|number", "Number of this document", "Credit Note No.|Credit #|No.", "Gutschrift-Nr.|Nummer", "Avoir n°", "Creditnotanummer", "Número", "Numero"),
    },
    quote: {
        title: ["Quote|QUOTATION|Estimate", "Angebot", "Devis", "Offerte", "Presupuesto", "Preventivo"],
        number: topic("quote number|quotation no|estimate number|document number", "Number of the quote", "Quote No.|Quote #|No.", "Angebotsnummer", "Devis n°", "Offertenummer", "Número", "Numero"),
    },
    purchaseOrder: {
        title: [
            "Purchase Order|PURCHASE ORDER",
            "Bestellung",
            "Bon de commande",
            "Inkooporder",
            "Orden de compra",
            "Ordine di acquisto",
        ],
        number: alsoAsked(W.ORDER_NUMBER, "document number"),
    },
};
export const VALID_UNTIL = topic("valid until|expiry date|Until when is it valid?", "Last day of the offer", "Valid Until|Expires", "Gültig bis", "Valable jusqu'au", "Geldig tot", "Válido hasta", "Valido fino al");
export const ORIGINAL = topic("original invoice number|credited invoice|Which invoice is being credited?", "", "Original Invoice|Against Invoice", "Zu Rechnung", "Facture d'origine", "Betreft factuur", "Factura original", "Rif. fattura");
export const METER = topic("meter number|meter id", "Number of the meter", "Meter No.|Meter", "Zählernummer", "N° compteur", "Meternummer", "Nº contador", "Contatore");
export const USAGE = topic("usage|consumption|How much was used?", "Consumption in the period", "Usage|Consumption", "Verbrauch", "Consommation", "Verbruik", "Consumo", "Consumo");
export const PREVIOUS = topic("previous balance|balance brought forward|What was the previous balance?", "Unpaid from earlier bills", "Previous Balance|Balance Forward", "Offener Saldo", "Solde précédent", "Vorig saldo", "Saldo anterior", "Saldo precedente");
export const IS_PAID = topic("paid|is paid|already paid|Has it been paid?|Is this paid in full?", "Whether it has been paid in full");
export const PAY_BY = [
    "Please pay by {}.|Payment is due on {}.|Kindly remit the amount before {}.|The amount is payable no later than {}.|We will charge your account on the due date, {}.|Payment in full is expected by {}.",
    "Zahlbar ohne Abzug bis zum {}.|Bitte überweisen Sie den Betrag bis {}.|Zahlbar rein netto bis {}|Der Betrag ist am {} fällig.|Bitte begleichen Sie die Rechnung bis spätestens {}.",
    "À régler avant le {}.|Paiement attendu au plus tard le {}.|Règlement par virement au {}",
    "Graag betalen vóór {}.|Wij verzoeken u het bedrag uiterlijk {} over te maken.",
    "Pagar antes del {}.",
    "Da pagare entro il {}.",
];
export const DAYS = [
    "Net {}|{} days|{} days net",
    "{} Tage netto|{} Tage",
    "{} jours",
    "{} dagen",
    "{} días",
    "{} giorni",
];
export const CARRIED = [
    "Carried forward|Page total c/f",
    "Übertrag",
    "À reporter",
    "Transport",
    "Suma y sigue",
    "A riportare",
];
export const INTRODUCTIONS = [
    "As per your order {} of {} we charge the following:|Thank you for order {} placed on {}.",
    "Gemäß Ihrer Bestellung {} vom {} berechnen wir:|Zu Auftrag {} vom {}",
    "Suite à votre commande {} du {} :",
    "Volgens uw order {} van {}:",
    "Según su pedido {} del {}:",
    "Rif. ordine {} del {}",
];
export const AMOUNT_BANNERS = [
    "{} due {}|Please pay {} by {}",
    "Bitte zahlen Sie {} bis zum {}",
    "{} à régler avant le {}",
    "Gelieve {} te betalen voor {}",
    "{} a pagar antes del {}",
    "{} da pagare entro il {}",
];
export const EARLY_PAYMENT = [
    "2% discount if paid by {}: {}",
    "Bei Zahlung bis {} mit 2% Skonto: {}",
    "Escompte 2% avant le {} : {}",
    "Bij betaling voor {} 2% korting: {}",
    "Pronto pago hasta {}: {}",
    "Sconto 2% entro il {}: {}",
];
/** Small print whose figures answer nothing. */
export const CONDITIONS = [
    "Late payments incur a fee of {}.|Orders over {} ship free.",
    "Mahngebühr {}|Stammkapital {}",
    "Indemnité de recouvrement : {}|Capital de {}",
    "Aanmaningskosten {}",
    "Capital social {}",
    "Cap. soc. {}",
];
export const METHODS = {
    "bank transfer": ["Bank transfer|Wire|ACH", "Überweisung", "Virement", "Overboeking", "Transferencia", "Bonifico"],
    card: ["Credit card|Visa|Mastercard", "Kreditkarte", "Carte bancaire", "Creditcard", "Tarjeta", "Carta di credito"],
    "direct debit": ["Direct debit", "Lastschrift", "Prélèvement", "Incasso", "Domiciliación", "Addebito diretto"],
    paypal: ["PayPal"],
};
