import { topic } from "./topic.js";
export const INVOICE_NUMBER = topic("invoice number|invoice no|invoice id|inv no|invoice num|*document number|*number|bill number|~invoice ref|What is the invoice number?|Which invoice is this?|invoice identifier|invoice code|*id|*doc id|@rechnungsnummer|@numero facture|@factuurnummer|@numero factura|@bt 1 invoice number|What number does the invoice carry?|How is this invoice numbered?|Under which number was it billed?|Which invoice number should I quote?|What's the ID of this bill?", "The invoice's identifier|Unique number of the invoice|Invoice number as printed|The number the seller gave this invoice|Identifier of the bill, not the order or customer number|Invoice ID, including any prefix|Nummer der Rechnung", "Invoice No.|Invoice #|Invoice Number|Invoice No|Invoice|Inv. No.|Invoice ID|Document No.|No.|Number|~Bill Ref|Invoice Nr|Inv #|Bill No.|Bill Number|Invoice Ref.|Tax Invoice No.|Invoice num.|Document Number", "Rechnungsnummer|Rechnungs-Nr.|Rechnung Nr.|Rechnungsnr.|Beleg-Nr.|Nummer|~Re.-Nr.|Belegnummer|Rechnung|Rg.-Nr.|Dokumentnummer", "Facture n°|N° de facture|Numéro de facture|N°|Numéro|Facture N°|Réf. facture|Facture|N° facture|N° pièce", "Factuurnummer|Factuurnr.|Factuur nr|Nummer|Factuur|Notanummer|Factuur #", "Nº de factura|Factura nº|Número de factura|Número", "Fattura n.|Numero fattura|N. documento|Numero");
export const ISSUE_DATE = topic("issue date|invoice date|*date|date of issue|issued on|document date|~billing date|When was it issued?|*What is the date?|*When is it dated?|*When?|date issued|bill date|invoiced on|@rechnungsdatum|@date facture|@factuurdatum|@fecha emision|When was the invoice written?|When was this billed?|What date does it bear?|Which day was it drawn up?|When was it made out?|From when is this invoice?", "The date the invoice was issued|Date of issue|Date of the document|ISO 8601 date of issue|When the document was issued, not when it is due|Invoice date in YYYY-MM-DD format|The day the seller drew it up|Datum der Rechnung", "Date|Date|Invoice Date|Invoice Date|Date of issue|Issue Date|Issued|Dated|Billing Date|~Tax Point|Bill Date|Date Issued|Inv. Date|Document Date|Issued on|Invoiced on|Date of Invoice", "Datum|Rechnungsdatum|Belegdatum|Ausstellungsdatum|Datum|Rechnung vom|Re.-Datum", "Date|Date de facture|Date d'émission|Date de facturation|Émise le|Date facture|Facturé le", "Datum|Factuurdatum|Datum factuur|Notadatum", "Fecha|Fecha de factura|Fecha de emisión", "Data|Data fattura|Data documento");
export const DUE_DATE = topic("due date|due date|payment due date|due on|pay by|date due|~payment deadline|When is payment due?|By when must it be paid?|When is it due?|payment due|due|payable by|last payment date|maturity date|@faelligkeitsdatum|@date echeance|@vervaldatum|@due at|When do I have to pay?|When does it need to be paid?|How long do I have to pay, until which date?|What is the latest date for payment?|When must the money arrive?|When should we pay this?|After which date is it overdue?|When does this bill fall due?|Due when?", "The date by which payment is due|Last day to pay|Payment deadline|When the invoice has to be paid at the latest|Due date, if one is stated|The day after which payment is late|Fälligkeitsdatum", "Due Date|Due Date|Payment Due|Due|Pay By|Date Due|Due on|Please pay by|~Payable before|Payment Due Date|Due By|Payment Date Due|Pay Before|Payable by|Net Due Date", "Fällig am|Fälligkeitsdatum|Zahlbar bis|Fälligkeit|Zahlungsziel|Fällig bis|Zu zahlen bis|Fällig", "Échéance|Date d'échéance|À régler avant le|Date limite de paiement|Payable le|Echéance le|À payer avant le", "Vervaldatum|Te betalen voor|Uiterste betaaldatum|Betalen vóór|Vervalt op", "Vencimiento|Fecha de vencimiento", "Scadenza|Data scadenza");
export const DELIVERY_DATE = topic("delivery date|ship date|date of delivery|When was it delivered?|What is the delivery date?|shipped on|delivered on|@lieferdatum|When did the goods go out?|On which date was it shipped or delivered?", "When the goods are delivered or shipped", ...[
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
export const ORDER_NUMBER = topic("order number|po number|purchase order|purchase order number|order id|order no|~po ref|Which order does it refer to?|po|customer po|order reference|@bestellnummer|What is the PO?|Under which number was it ordered?", "The purchase order's number|Number of the order|The buyer's order reference, if any", ...[
    "Order No.|PO Number|P.O. #|Purchase Order|Order #|Order ID|Your Order|PO|P.O. No.|Customer PO|Order Ref.|Order Number|PO#",
    "Bestellnummer|Auftragsnr.|Ihre Bestellung|Bestell-Nr.",
    "N° de commande|Commande|Bon de commande",
    "Ordernummer|Bestelnummer",
    "Nº de pedido|Pedido",
    "N. ordine|Ordine",
]);
export const CUSTOMER_NUMBER = topic("customer number|customer id|client number|customer no|customer account number|~client code|client id|@kundennummer|@klantnummer|What is my customer number?|Under which number is the client known?", "The buyer's number with the seller|Customer's account number", ...[
    "Customer No.|Customer ID|Account No.|Client #|Account #|Cust. No",
    "Kundennummer|Kunden-Nr.|Kd.-Nr.",
    "N° client|Code client|Réf. client",
    "Klantnummer|Debiteurnummer",
    "Nº de cliente|Código cliente",
    "Codice cliente|Cod. cliente",
]);
export const TERMS = topic("payment terms|terms|terms of payment|What are the payment terms?|payment conditions|credit terms|On what terms is it payable?", "Terms of payment, such as Net 30", ...[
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
export const IBAN = topic("iban|bank account|seller iban|payment iban|Which account should be paid?|iban number|Where do I transfer the money?|What is the IBAN?", "Bank account to pay into", "IBAN");
export const BIC = topic("bic|swift code|swift|bank bic", "The bank's SWIFT code", "BIC|SWIFT|SWIFT/BIC");
export const BANK = topic("bank name|bank|Which bank is named?", "Name of the bank", "Bank|Bank Name", "Bank|Bankverbindung", "Banque", "Bank", "Banco", "Banca");
export const PAGE_NUMBER = topic("page number|page|What is the page number?|Which page is this?", "Number of this page", "Page", "Seite", "Page", "Pagina", "Página", "Pagina");
export const SUBTOTAL = topic("subtotal|subtotal|sub total|net amount|total net|net total|amount before tax|total excl tax|~pre tax total|What is the subtotal?|How much is it before tax?|net|total without tax|total before tax|untaxed amount|@nettobetrag|@total ht|@subtotaal|What is the net amount?|What does it cost without tax?|How much is it excluding VAT?", "Total before tax|Sum of the items before tax|Net amount|Amount before tax is added|Sum of all lines, excluding VAT|The pre-tax amount", "Subtotal|Subtotal|Sub Total|Sub-total|Net Amount|Total excl. tax|Net Total|Total before tax|Net|~Goods Value|Total Net|Total (net)|Amount excl. VAT|Total ex VAT|Untaxed Amount|Total without tax|Items Subtotal", "Zwischensumme|Nettobetrag|Summe netto|Netto|Gesamt netto|Nettosumme|~Warenwert|Positionssumme|Nettowarenwert|Summe Positionen|Gesamtbetrag netto|Rechnungssumme ohne USt.|Zwischensumme (netto)", "Total HT|Sous-total|Montant HT|Total hors taxes|Total H.T.|Sous-total HT|Total net HT", "Subtotaal|Totaal excl. btw|Bedrag excl. BTW|Totaal exclusief btw|Netto|Subtotaal excl. btw", "Subtotal|Base imponible|Total sin IVA", "Imponibile|Subtotale|Totale imponibile");
export const TAX = topic("tax|tax|tax amount|total tax|vat|vat amount|sales tax|tax total|~taxes|How much tax was charged?|How much is the VAT?|What is the tax amount?|total vat|tax charged|vat total|@mwst|@steuerbetrag|@tva|@btw|@iva|How much of it is tax?|How much tax did I pay?|What does the tax come to?|How much tax is on it?|What was added in tax?", "Total tax amount|Amount of VAT or sales tax|The tax charged, not the rate|Sum of all taxes|VAT, GST or sales tax as an amount|Tax in money, null if none is shown", ...[
    "Total Tax|Tax Total|Total Taxes|Tax Amount|Total tax amount",
    "Steuerbetrag|Summe MwSt.|USt. gesamt|Gesamtsteuer|Steuerbetrag gesamt",
    "Total TVA|Montant TVA|Total taxes",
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
export const TOTAL = topic("total|total|total amount|grand total|gross amount|total incl tax|total gross|*amount|~final amount|What is the total?|What is the total amount?|How much is it in all?|*How much?|~What does it come to?|total price|total cost|total with tax|overall total|total sum|@gesamtbetrag|@bruttobetrag|@total ttc|@totaalbedrag|@importe total|What did it all cost?|What is the bottom line?|How much was billed in total?|What is the overall price, tax included?|What's the total cost?|How expensive was it overall?|What is the sum with tax?", "Total including tax|The final amount|Grand total, with tax|Total amount as a number|The total after taxes and discounts|Overall amount charged|Final sum of the document, VAT included|Gesamtbetrag inklusive Steuer", "Total|Total|Total|Grand Total|Total Amount|Total incl. tax|Gross Total|~Sum Total|Total (gross)|Total incl. VAT|Total Charges|Total inc. tax|Amount incl. tax", "Gesamtbetrag|Gesamt|Summe|Gesamtsumme|Endbetrag|Bruttobetrag|Total|~Endsumme|Bruttosumme|Gesamtbetrag brutto|Summe brutto|Gesamt inkl. MwSt.", "Total TTC|Total|Montant TTC|Montant total|Total T.T.C.|Total général|Montant total TTC", "Totaal|Totaal incl. btw|Totaalbedrag|Totaal inclusief btw|Eindtotaal", "Total|Importe total|Total con IVA", "Totale|Totale documento|Totale complessivo|Importo totale");
export const INVOICE_TOTAL = [
    "Invoice Total|Invoice Amount",
    "Rechnungsbetrag|Rechnungssumme",
    "Total facture",
    "Factuurbedrag",
    "Total factura",
    "Totale fattura",
];
export const AMOUNT_DUE = topic("amount due|balance due|amount payable|outstanding amount|~left to pay|How much is due?|How much do I owe?|How much must be paid?|open amount|remaining balance|@zahlbetrag|@net a payer|What is left to pay?|What is still outstanding?|How much should I transfer?", "What remains to be paid|The amount still owed after payments", ...[
    "Amount Due|Balance Due|Total Due|Amount Payable|To Pay|Balance|~Please Pay|Total Payable|Amount Now Due|Total Amount Due|Payment Due Now",
    "Zu zahlen|Zahlbetrag|Fälliger Betrag|Zu zahlender Betrag|Offener Betrag",
    "Net à payer|À payer|Solde dû|Reste à payer|Total à payer",
    "Te betalen|Te voldoen|Totaal te betalen|Openstaand",
    "Total a pagar|A pagar",
    "Netto a pagare|Da pagare",
]);
export const PAID = topic("amount paid|paid amount|deposit|prepaid amount|How much has already been paid?|payments received|advance payment|What was paid so far?", "Payments already received", ...[
    "Amount Paid|Paid|Deposit|Payments|Less payments|Payment Received|Paid to Date|Prepaid|Advance",
    "Anzahlung|Bereits bezahlt",
    "Acompte|Déjà réglé",
    "Reeds betaald|Aanbetaling",
    "Pagado|Anticipo",
    "Acconto|Già pagato",
]);
export const DISCOUNT = topic("discount|discount amount|total discount|How much is the discount?|~How much was taken off?|rebate|price reduction|@rabatt|@remise|What discount was given?|By how much was the price reduced?", "Amount of the discount|Reduction on the whole bill, if any", ...[
    "Discount|Discount|Disc.|Promo|Coupon|~Rebate|Less Discount|Voucher|Promotion",
    "Rabatt|Nachlass|Abschlag|Gutschein",
    "Remise|Réduction",
    "Korting",
    "Descuento|Dto.",
    "Sconto",
]);
export const SHIPPING = topic("shipping|shipping cost|freight|delivery fee|How much is shipping?|shipping fee|delivery charge|postage|@versandkosten|What did delivery cost?|What was charged for freight?", "Shipping or delivery charges|Cost of transport, if charged", ...[
    "Shipping|Freight|Shipping & Handling|Delivery|S&H|~Carriage|Postage|Delivery Charge|Shipping Cost|P&P",
    "Versandkosten|Versand|Fracht|Porto|Verpackung und Versand",
    "Frais de port|Livraison|Port|Frais d'expédition",
    "Verzendkosten|Bezorgkosten",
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
export const ITEMS = topic("items|line items|line items|products|lines|positions|purchased items|entries|~articles|invoice lines|rows|order lines|goods|charges|item list|@positionen|@lignes|@regels", "The goods or services listed|One entry for each line|All line items|Every row of the table|What was bought");
/** The columns of a table of items. The first ask of each is the key in the shipped schemas. */
export const ITEM = {
    position: topic("position|line number|pos", "Number of the line", "#|No.|Pos|Line", "Pos.|Pos|Nr.", "N°|#", "Nr.|#", "Nº|#", "N.|#"),
    code: topic("sku|product code|item code|article number|part number|code", "Article or product code", "SKU|Code|Item No.|Part #|Product Code|Ref", "Art.-Nr.|Artikelnr.", "Réf.|Référence|Code", "Art.nr.|Code", "Código|Ref.", "Codice|Cod."),
    date: topic("date|service date", "Date of the line", "Date", "Datum", "Date", "Datum", "Fecha", "Data"),
    description: topic("description|name|item|product|item name|product name|title|desc|~label|article|service|item description|text|@bezeichnung|@designation|@omschrijving", "What was sold|Name of the product or service|Text of the line", "Description|Description|Item|Product|Service|Details|Item Description|Activity|~Particulars|Description of Goods|Product / Service|Item & Description|Product Name|Services|Charges|Goods", "Bezeichnung|Beschreibung|Artikel|Leistung|Artikelbezeichnung|Produkt|Text|Leistungsbeschreibung", "Désignation|Description|Libellé|Article|Produit|Prestation|Détail", "Omschrijving|Artikel|Product|Beschrijving|Dienst", "Descripción|Concepto|Artículo", "Descrizione|Articolo|Prodotto"),
    quantity: topic("quantity|qty|count|number of units|~how many|units|pieces|@menge|@quantite|@aantal", "How many units|Quantity as a number", "Qty|Qty|Quantity|Quantity|Units|Qty.|Hours|Hrs/Qty|~Count|QTY|Pcs|Qnty|No. of Units|Qty Shipped", "Menge|Anzahl|Anz.|Stück|Stk.", "Qté|Quantité|Qte|Nb|Nombre", "Aantal|Hoeveelheid|Aant.", "Cantidad|Cant.|Uds.", "Quantità|Q.tà"),
    unit: topic("unit|unit of measure|uom", "Unit of measure", "Unit|UOM|UM", "Einheit|ME", "Unité", "Eenheid", "Unidad", "U.M."),
    unitPrice: topic("unit price|price per unit|rate|unit cost|price each|~each|net unit price|single price|@einzelpreis|@prix unitaire", "Price of one unit|Price per piece, before multiplying", "Unit Price|Unit Price|Price|Rate|Unit Cost|Each|Net price|U/Price|~Per Unit|Price/Unit|Price Each|Unit Rate|List Price|Cost", "Einzelpreis|Preis|E-Preis|Stückpreis|Preis/Einheit|EP|Nettopreis|Preis/ME", "Prix unitaire|P.U. HT|PU|Prix|Prix unit. HT|P.U.|Tarif", "Prijs|Stukprijs|Prijs per stuk|Tarief|Eenheidsprijs|Prijs excl.", "Precio|Precio unitario|P. unit.", "Prezzo|Prezzo unitario"),
    discount: topic("discount|line discount", "Discount on the line", "Disc.|Discount", "Rabatt", "Remise", "Korting", "Dto.", "Sconto"),
    taxRate: topic("tax rate|vat rate|vat percent", "Tax rate of the line", "Tax %|VAT %|Tax Rate|VAT", "MwSt.|USt. %", "TVA|TVA %", "Btw|Btw %", "IVA|% IVA", "IVA|Aliq."),
    tax: topic("tax amount|vat amount|line tax", "Tax on the line", "Tax Amt|Tax Amount", "MwSt.-Betrag", "Mt TVA", "Btw-bedrag", "Cuota", "Imposta"),
    amount: topic("amount|total|line total|total price|line amount|sum|~extended price|row total|item total|@gesamtpreis|@montant|@bedrag", "Total of the line|Quantity times unit price|What the line costs in all", "Amount|Amount|Total|Line Total|Ext. Price|Net Amount|Subtotal|~Value|Extended|Total Price|Net Value|Sum|Charge", "Gesamt|Betrag|Gesamtpreis|Summe|G-Preis|Gesamt netto|GP|Nettobetrag|Wert", "Montant|Total HT|Montant HT|Total|Prix total|Net HT", "Bedrag|Totaal|Totaal excl.|Regeltotaal", "Importe|Total", "Importo|Totale"),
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
