import { topic } from "./topic.js";
/** Sentences whose figures answer nothing. "{}" stands for a number of days. */
// biome-ignore format: one language a row
export const LEGAL = [
    "Goods remain our property until paid in full.|Interest of 1.5% per month is charged on overdue accounts.|Claims must be made within {} days of delivery.|Our general terms and conditions apply.|Please quote the invoice number with your payment.|This is a computer generated document and needs no signature.|Questions about this bill? Visit our help center.|A restocking fee of 15% applies to returns after {} days.|All bank charges are borne by the payer.|Keep this document for your records.|Errors and omissions excepted.|Cancel at any time with {} days' notice.",
    "Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.|Es gelten unsere allgemeinen Geschäftsbedingungen.|Reklamationen nur innerhalb von {} Tagen.|Bitte geben Sie bei Zahlung die Rechnungsnummer an.|Dieses Schreiben wurde maschinell erstellt und ist ohne Unterschrift gültig.|Es bestehen Rabatt- oder Bonusvereinbarungen.|Die Aufbewahrungsfrist beträgt 2 Jahre (§ 14b UStG).|Bei Fragen stehen wir Ihnen gern zur Verfügung.",
    "Pas d'escompte pour paiement anticipé.|Pénalités de retard : 3 fois le taux d'intérêt légal.|Indemnité forfaitaire de 40 euros en cas de retard (art. L441-10).|Toute réclamation doit nous parvenir sous {} jours.|Les marchandises restent notre propriété jusqu'au paiement intégral.|Merci de rappeler le numéro de facture.",
    "Op al onze leveringen zijn de algemene voorwaarden van toepassing.|Vermeld bij betaling het factuurnummer.|Klachten binnen {} dagen melden.|Bewaar deze factuur als garantiebewijs.|Vragen? Neem contact op met onze klantenservice.",
    "No se admiten reclamaciones pasados {} días.|Sus datos se tratan conforme al Reglamento 2016/679.|Indique el número de factura al pagar.",
    "Non si accettano reclami trascorsi {} giorni.|Contributo CONAI assolto ove dovuto.|Copia di cortesia non valida ai fini fiscali.",
];
// biome-ignore format: one language a row
export const OPENINGS = [
    "Dear customer,\nplease find below the details of your account.|Thank you for choosing us. Here is a summary of your charges.|For services rendered:",
    "Sehr geehrte Damen und Herren,\nwir erlauben uns, folgende Leistungen zu berechnen:|Guten Tag,\nvielen Dank für Ihr Vertrauen. Hier die Aufstellung:",
    "Madame, Monsieur,\nveuillez trouver ci-dessous le détail de nos prestations.",
    "Geachte heer, mevrouw,\nhierbij ontvangt u de specificatie.",
    "Estimado cliente, le detallamos los conceptos:",
    "Gentile cliente, di seguito il dettaglio:",
];
/** Lines that name the issuer once more. */
// biome-ignore format: one language a row
export const PAYEE = [
    "Make all checks payable to {}|Account name: {}|Kind regards\n{}|For {}\nAuthorised Signatory|© {}. All rights reserved.",
    "Kontoinhaber: {}|Mit freundlichen Grüßen\n{}|Ihr Team von {}",
    "Chèque à l'ordre de {}|Titulaire : {}",
    "t.n.v. {}|Met vriendelijke groet,\n{}",
    "Titular: {}",
    "Intestato a {}",
];
// biome-ignore format: one topic a row
export const [DIRECTOR, SEAT] = [
    topic("managing director|ceo|Who runs the company?", "", "Managing Director|CEO|Director", "Geschäftsführer|Geschäftsführung|Inhaber", "Gérant|Président", "Directeur", "Administrador", "Amministratore"),
    topic("court of jurisdiction|place of jurisdiction", "", "Jurisdiction", "Gerichtsstand|Amtsgericht", "Tribunal compétent", "Rechtbank", "Jurisdicción", "Foro competente"),
];
// biome-ignore format: one language a row
export const STUBS = [
    "Please detach and return with your payment|Remittance Advice|Payment Slip",
    "Zahlschein|Zahlungsinformationen", "Talon de paiement", "Betaalgegevens", "Datos de pago", "Dati per il pagamento",
];
/** Numbers that stand beside an invoice's own and are easily taken for it. */
// biome-ignore format: one topic a row
export const OTHER_NUMBERS = [
    topic("delivery note number|delivery note|packing slip", "", "Delivery Note|Packing Slip No.|D/N No.", "Lieferschein-Nr.|Lieferschein", "Bon de livraison|N° BL", "Pakbon|Pakbonnummer", "Albarán", "DDT n."),
    topic("contract number|contract id|Which contract is it under?", "", "Contract No.|Agreement #|Contract", "Vertragsnummer|Vertrag", "N° de contrat", "Contractnummer", "Contrato", "Contratto"),
    topic("project number|project|project code", "", "Project|Project No.|Job #", "Projekt|Projekt-Nr.", "Projet|Affaire", "Project", "Proyecto", "Commessa"),
    topic("cost center|cost centre", "", "Cost Center|Cost Centre", "Kostenstelle", "Centre de coût", "Kostenplaats", "Centro de coste", "Centro di costo"),
    topic("tracking number|tracking id", "", "Tracking No.|Tracking #|Waybill", "Sendungsnummer", "N° de suivi", "Track & Trace", "Seguimiento", "Tracking"),
    topic("supplier number|vendor number|vendor id", "", "Vendor No.|Supplier ID", "Lieferantennummer", "Code fournisseur", "Leveranciersnummer", "Nº proveedor", "Cod. fornitore"),
    topic("booking number|reservation number|booking id", "", "Booking ID|Reservation No.|Confirmation #", "Buchungsnummer|Reservierung", "Réservation", "Boekingsnummer", "Reserva", "Prenotazione"),
    topic("payment reference|remittance reference", "", "Payment Reference|Payment Ref.", "Verwendungszweck|Zahlungsreferenz", "Référence de paiement", "Betalingskenmerk", "Referencia de pago", "Causale"),
    topic("mandate reference|mandate id", "", "Mandate Ref.", "Mandatsreferenz", "RUM|Réf. mandat", "Machtigingskenmerk", "Mandato", "Mandato"),
    topic("subscription id|subscription number", "", "Subscription ID|Plan ID", "Abo-Nr.", "N° d'abonné", "Abonnementsnummer", "Suscripción", "Abbonamento"),
];
/** Dates that are neither the day of issue nor the due date. */
// biome-ignore format: one topic a row
export const OTHER_DATES = [
    topic("check in date|arrival date|When did the guest arrive?", "", "Check-in|Arrival", "Anreise", "Arrivée", "Aankomst", "Llegada", "Arrivo"),
    topic("next billing date|renewal date|When does it renew?", "", "Next Billing Date|Renews on|Next Invoice", "Nächste Abrechnung", "Prochaine facture", "Volgende factuur", "Próxima factura", "Prossima fattura"),
    topic("contract start|customer since", "", "Customer Since|Contract Start", "Vertragsbeginn", "Début du contrat", "Klant sinds", "Alta", "Inizio contratto"),
];
// biome-ignore format: one topic a row
export const SURCHARGES = [
    topic("processing fee|admin fee", "", "Processing Fee|Admin Fee", "Bearbeitungsgebühr", "Frais de dossier", "Administratiekosten", "Gastos de gestión", "Spese di incasso"),
    topic("environmental fee|eco fee", "", "Environmental Fee|Recycling Fee", "Umweltpauschale", "Éco-participation", "Milieutoeslag", "Ecotasa", "Contributo ambientale"),
    topic("surcharge|fuel surcharge", "", "Surcharge|Fuel Surcharge", "Zuschlag|Energiezuschlag", "Supplément", "Toeslag", "Recargo", "Supplemento"),
];
/** Lines on a till receipt that answer nothing. In their digits "9" is any digit. */
// biome-ignore format: one language a row
export const TILL_HEADS = [
    "Store #9999|Dine In|Take Out|To Go|Order 999|Open 7 days a week|Open daily 7am - 10pm|Guest Check|Reprint #9|Since 1989|Station 9|Seat 9|Drive Thru|Shift 9",
    "Filiale 9999|Mo-Sa 8-20 Uhr|Im Haus|Außer Haus", "Magasin 999|Sur place|À emporter|Ouvert 7j/7", "Filiaal 9999|Ma-za 8-20 uur", "Tienda 999|Para llevar", "Negozio 999|Asporto",
];
// biome-ignore format: one language a row
export const TILL_FEET = [
    "Tell us how we did!|Survey code 9999-9999-9999|Join our rewards club today|Points earned 99|Member # ******9999|No refunds without receipt|Goods sold are not returnable|Follow us online|Happy hour 4-6 pm|Free wifi for guests|Gift cards available|9999 9999 9999 9999|Please pay your server|We are hiring!|Exchange within 14 days|Please come again",
    "TSE-Signaturzähler 99999|Umtausch nur mit Bon|Treuepunkte 99|Bitte Beleg aufbewahren|9999 9999 9999", "Ticket à conserver|Points fidélité 99|9999 9999 9999", "Bewaar uw bon|Spaarpunten 99|9999 9999 9999", "Conserve su ticket|Puntos 99", "Conservare lo scontrino|Punti 99",
];
export const SLIP_LINES = "Entry Method: Chip|Contactless|Swiped|AID: A000000009999|TVR 0000009000|TID: 99999999|MID: 9999999999|Batch 999|Trace 999999|APPROVED|Response: 00|PIN verified|Seq 9999|Mode: Issuer";
