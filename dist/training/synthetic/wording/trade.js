import { topic } from "./topic.js";
export const INVOICE_NUMBER = topic("invoice number|invoice no|invoice id|inv no|invoice num|*document number|*number|bill number|~invoice ref|What is the invoice number?|Which invoice is this?", "The invoice's identifier|Unique number of the invoice|Invoice number as printed", "Invoice No.|Invoice #|Invoice Number|Invoice No|Invoice|Inv. No.|Invoice ID|Document No.|No.|Number|~Bill Ref", "Rechnungsnummer|Rechnungs-Nr.|Rechnung Nr.|Rechnungsnr.|Beleg-Nr.|Nummer|~Re.-Nr.", "Facture n°|N° de facture|Numéro de facture|N°|Numéro", "Factuurnummer|Factuurnr.|Factuur nr|Nummer", "Nº de factura|Factura nº|Número de factura|Número", "Fattura n.|Numero fattura|N. documento|Numero");
export const ISSUE_DATE = topic("issue date|invoice date|*date|date of issue|issued on|document date|~billing date|When was it issued?|*What is the date?|*When is it dated?|*When?", "The date the invoice was issued|Date of issue|Date of the document|ISO 8601 date of issue", "Date|Date|Invoice Date|Invoice Date|Date of issue|Issue Date|Issued|Dated|Billing Date|~Tax Point", "Datum|Rechnungsdatum|Belegdatum|Ausstellungsdatum", "Date|Date de facture|Date d'émission|Date de facturation", "Datum|Factuurdatum", "Fecha|Fecha de factura|Fecha de emisión", "Data|Data fattura|Data documento");
export const DUE_DATE = topic("due date|due date|payment due date|due on|pay by|date due|~payment deadline|When is payment due?|By when must it be paid?|When is it due?", "The date by which payment is due|Last day to pay|Payment deadline", "Due Date|Due Date|Payment Due|Due|Pay By|Date Due|Due on|Please pay by|~Payable before", "Fällig am|Fälligkeitsdatum|Zahlbar bis|Fälligkeit|Zahlungsziel", "Échéance|Date d'échéance|À régler avant le|Date limite de paiement", "Vervaldatum|Te betalen voor|Uiterste betaaldatum", "Vencimiento|Fecha de vencimiento", "Scadenza|Data scadenza");
export const DELIVERY_DATE = topic("delivery date|ship date|date of delivery|When was it delivered?|What is the delivery date?", "When the goods are delivered or shipped", ...[
    "Delivery Date|Ship Date|Delivered|Date Shipped|~Dispatch Date",
    "Lieferdatum|Leistungsdatum",
    "Date de livraison",
    "Leverdatum",
    "Fecha de entrega",
    "Data consegna",
]);
export const ORDER_DATE = topic("order date|date ordered|When was it ordered?", "When the order was placed", ...[
    "Order Date|Ordered|PO Date",
    "Bestelldatum|Auftragsdatum",
    "Date de commande",
    "Besteldatum|Orderdatum",
    "Fecha de pedido",
    "Data ordine",
]);
export const ORDER_NUMBER = topic("order number|po number|purchase order|purchase order number|order id|order no|~po ref|Which order does it refer to?", "The purchase order's number|Number of the order", ...[
    "Order No.|PO Number|P.O. #|Purchase Order|Order #|Order ID|Your Order|PO",
    "Bestellnummer|Auftragsnr.|Ihre Bestellung|Bestell-Nr.",
    "N° de commande|Commande|Bon de commande",
    "Ordernummer|Bestelnummer",
    "Nº de pedido|Pedido",
    "N. ordine|Ordine",
]);
export const CUSTOMER_NUMBER = topic("customer number|customer id|client number|customer no|customer account number|~client code", "The buyer's number with the seller|Customer's account number", ...[
    "Customer No.|Customer ID|Account No.|Client #|Account #|Cust. No",
    "Kundennummer|Kunden-Nr.|Kd.-Nr.",
    "N° client|Code client|Réf. client",
    "Klantnummer|Debiteurnummer",
    "Nº de cliente|Código cliente",
    "Codice cliente|Cod. cliente",
]);
export const TERMS = topic("payment terms|terms|terms of payment|What are the payment terms?", "Terms of payment, such as Net 30", ...[
    "Terms|Payment Terms",
    "Zahlungsbedingungen|Konditionen",
    "Conditions de paiement|Conditions",
    "Betalingstermijn",
    "Condiciones de pago",
    "Condizioni di pagamento",
]);
export const SALESPERSON = topic("salesperson|sales rep|account manager|Who is the sales representative?", "The employee who handled the sale", ...[
    "Salesperson|Sales Rep|Account Manager|Rep",
    "Bearbeiter|Sachbearbeiter",
    "Commercial|Suivi par",
    "Behandeld door",
    "Comercial|Agente",
    "Agente",
]);
export const PERIOD = topic("billing period|period|service period|Which period does it cover?", "The period covered", ...[
    "Billing Period|Service Period|Period",
    "Leistungszeitraum|Abrechnungszeitraum|Zeitraum",
    "Période",
    "Periode",
    "Periodo",
    "Periodo",
]);
export const SHIP_VIA = topic("carrier|shipping method|ship via|How is it shipped?", "", "Ship Via|Carrier|Shipping Method", "Versandart", "Transporteur", "Verzendwijze", "Transportista", "Vettore");
export const IBAN = topic("iban|bank account|seller iban|payment iban|Which account should be paid?", "Bank account to pay into", "IBAN");
export const BIC = topic("bic|swift code|swift|bank bic", "The bank's SWIFT code", "BIC|SWIFT|SWIFT/BIC");
export const BANK = topic("bank name|bank|Which bank is named?", "Name of the bank", "Bank|Bank Name", "Bank|Bankverbindung", "Banque", "Bank", "Banco", "Banca");
export const PAGE_NUMBER = topic("page number|page|What is the page number?|Which page is this?", "Number of this page", "Page", "Seite", "Page", "Pagina", "Página", "Pagina");
export const SUBTOTAL = topic("subtotal|subtotal|sub total|net amount|total net|net total|amount before tax|total excl tax|~pre tax total|What is the subtotal?|How much is it before tax?", "Total before tax|Sum of the items before tax|Net amount", "Subtotal|Subtotal|Sub Total|Sub-total|Net Amount|Total excl. tax|Net Total|Total before tax|Net|~Goods Value", "Zwischensumme|Nettobetrag|Summe netto|Netto|Gesamt netto|Nettosumme|~Warenwert", "Total HT|Sous-total|Montant HT|Total hors taxes", "Subtotaal|Totaal excl. btw|Bedrag excl. BTW", "Subtotal|Base imponible|Total sin IVA", "Imponibile|Subtotale|Totale imponibile");
export const TAX = topic("tax|tax|tax amount|total tax|vat|vat amount|sales tax|tax total|~taxes|How much tax was charged?|How much is the VAT?|What is the tax amount?", "Total tax amount|Amount of VAT or sales tax|The tax charged, not the rate", ...[
    "Total Tax|Tax Total|Total Taxes",
    "Steuerbetrag|Summe MwSt.|USt. gesamt",
    "Total TVA|Montant TVA",
    "Totaal btw|Btw-bedrag",
    "Total IVA|Cuota IVA",
    "Totale IVA|Totale imposta",
]);
export const TAX_RATE = topic("tax rate|vat rate|tax percent|vat percentage|What is the tax rate?|At what rate is it taxed?", "Tax rate in percent", ...[
    "Tax Rate|Rate|Tax %",
    "Steuersatz|Satz|MwSt.-Satz",
    "Taux|Taux TVA",
    "Tarief|Btw %",
    "Tipo|% IVA",
    "Aliquota|% IVA",
]);
export const TOTAL = topic("total|total|total amount|grand total|gross amount|total incl tax|total gross|*amount|~final amount|What is the total?|What is the total amount?|How much is it in all?|*How much?|~What does it come to?", "Total including tax|The final amount|Grand total, with tax|Total amount as a number", "Total|Total|Total|Grand Total|Total Amount|Total incl. tax|Gross Total|~Sum Total", "Gesamtbetrag|Gesamt|Summe|Gesamtsumme|Endbetrag|Bruttobetrag|Total|~Endsumme", "Total TTC|Total|Montant TTC|Montant total", "Totaal|Totaal incl. btw|Totaalbedrag", "Total|Importe total|Total con IVA", "Totale|Totale documento|Totale complessivo|Importo totale");
export const INVOICE_TOTAL = [
    "Invoice Total|Invoice Amount",
    "Rechnungsbetrag|Rechnungssumme",
    "Total facture",
    "Factuurbedrag",
    "Total factura",
    "Totale fattura",
];
export const AMOUNT_DUE = topic("amount due|balance due|amount payable|outstanding amount|~left to pay|How much is due?|How much do I owe?|How much must be paid?", "What remains to be paid", ...[
    "Amount Due|Balance Due|Total Due|Amount Payable|To Pay|Balance|~Please Pay",
    "Zu zahlen|Zahlbetrag|Fälliger Betrag",
    "Net à payer|À payer|Solde dû",
    "Te betalen|Te voldoen",
    "Total a pagar|A pagar",
    "Netto a pagare|Da pagare",
]);
export const PAID = topic("amount paid|paid amount|deposit|prepaid amount|How much has already been paid?", "Payments already received", ...[
    "Amount Paid|Paid|Deposit|Payments|Less payments",
    "Anzahlung|Bereits bezahlt",
    "Acompte|Déjà réglé",
    "Reeds betaald|Aanbetaling",
    "Pagado|Anticipo",
    "Acconto|Già pagato",
]);
export const DISCOUNT = topic("discount|discount amount|total discount|How much is the discount?|~How much was taken off?", "Amount of the discount", ...[
    "Discount|Discount|Disc.|Promo|Coupon|~Rebate",
    "Rabatt|Nachlass",
    "Remise|Réduction",
    "Korting",
    "Descuento|Dto.",
    "Sconto",
]);
export const SHIPPING = topic("shipping|shipping cost|freight|delivery fee|How much is shipping?", "Shipping or delivery charges", ...[
    "Shipping|Freight|Shipping & Handling|Delivery|S&H|~Carriage",
    "Versandkosten|Versand|Fracht",
    "Frais de port|Livraison",
    "Verzendkosten",
    "Gastos de envío|Portes",
    "Spese di spedizione|Trasporto",
]);
export const PAYMENT_METHOD = topic("payment method|payment type|paid by|method of payment|How was it paid?|What payment method was used?", "How the payment is made", ...[
    "Payment Method|Paid by|Payment",
    "Zahlungsart|Zahlart",
    "Mode de paiement|Règlement",
    "Betaalwijze",
    "Forma de pago",
    "Pagamento",
]);
export const ITEMS = topic("items|line items|line items|products|lines|positions|purchased items|entries|~articles", "The goods or services listed|One entry for each line|All line items");
/** The columns of a table of items. The first ask of each is the key in the shipped schemas. */
export const ITEM = {
    position: topic("position|line number|pos", "Number of the line", "#|No.|Pos|Line", "Pos.|Pos|Nr.", "N°|#", "Nr.|#", "Nº|#", "N.|#"),
    code: topic("sku|product code|item code|article number|part number|code", "Article or product code", "SKU|Code|Item No.|Part #|Product Code|Ref", "Art.-Nr.|Artikelnr.", "Réf.|Référence|Code", "Art.nr.|Code", "Código|Ref.", "Codice|Cod."),
    date: topic("date|service date", "Date of the line", "Date", "Datum", "Date", "Datum", "Fecha", "Data"),
    description: topic("description|name|item|product|item name|product name|title|desc|~label", "What was sold|Name of the product or service", "Description|Description|Item|Product|Service|Details|Item Description|Activity|~Particulars", "Bezeichnung|Beschreibung|Artikel|Leistung", "Désignation|Description|Libellé|Article", "Omschrijving|Artikel|Product", "Descripción|Concepto|Artículo", "Descrizione|Articolo|Prodotto"),
    quantity: topic("quantity|qty|count|number of units|~how many", "How many units|Quantity as a number", "Qty|Qty|Quantity|Quantity|Units|Qty.|Hours|Hrs/Qty|~Count", "Menge|Anzahl|Anz.", "Qté|Quantité", "Aantal", "Cantidad|Cant.|Uds.", "Quantità|Q.tà"),
    unit: topic("unit|unit of measure|uom", "Unit of measure", "Unit|UOM|UM", "Einheit|ME", "Unité", "Eenheid", "Unidad", "U.M."),
    unitPrice: topic("unit price|price per unit|rate|unit cost|price each|~each", "Price of one unit", "Unit Price|Unit Price|Price|Rate|Unit Cost|Each|Net price|U/Price|~Per Unit", "Einzelpreis|Preis|E-Preis|Stückpreis", "Prix unitaire|P.U. HT|PU|Prix", "Prijs|Stukprijs|Prijs per stuk|Tarief", "Precio|Precio unitario|P. unit.", "Prezzo|Prezzo unitario"),
    discount: topic("discount|line discount", "Discount on the line", "Disc.|Discount", "Rabatt", "Remise", "Korting", "Dto.", "Sconto"),
    taxRate: topic("tax rate|vat rate|vat percent", "Tax rate of the line", "Tax %|VAT %|Tax Rate|VAT", "MwSt.|USt. %", "TVA|TVA %", "Btw|Btw %", "IVA|% IVA", "IVA|Aliq."),
    tax: topic("tax amount|vat amount|line tax", "Tax on the line", "Tax Amt|Tax Amount", "MwSt.-Betrag", "Mt TVA", "Btw-bedrag", "Cuota", "Imposta"),
    amount: topic("amount|total|line total|total price|line amount|sum|~extended price", "Total of the line|Quantity times unit price", "Amount|Amount|Total|Line Total|Ext. Price|Net Amount|Subtotal|~Value", "Gesamt|Betrag|Gesamtpreis|Summe|G-Preis", "Montant|Total HT|Montant HT|Total", "Bedrag|Totaal", "Importe|Total", "Importo|Totale"),
    gross: topic("gross amount|total incl tax", "Total of the line with tax", "Gross|Incl. Tax|Gross Amount", "Brutto", "Total TTC", "Incl. btw", "Con IVA", "Lordo"),
};
export const UNITS = [
    "pcs|ea|each|box|kg|m|set",
    "Stk.|Stück|kg|m|Pck.",
    "pce|u|kg|lot",
    "st|stuks|kg|m",
    "ud|kg|caja",
    "pz|nr|kg",
];
export const HOURS = ["hrs|h|days", "Std.|h|Tage", "h|jours", "uur", "h|horas", "ore|gg"];
export const THANKS = [
    "Thank you!|Thank you for your business.|Thanks, come again|Have a nice day|All prices include packaging.|Returns within 30 days",
    "Vielen Dank!|Vielen Dank für Ihren Auftrag.|Auf Wiedersehen",
    "Merci de votre confiance|Merci, à bientôt",
    "Bedankt en tot ziens|Hartelijk dank",
    "Gracias por su compra|Gracias",
    "Grazie e arrivederci|Grazie",
];
