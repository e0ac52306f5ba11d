import { topic } from "./topic.js";
/** Names of businesses, in which "{}" stands for a brand. */
export const VENUES = {
    shop: [
        "{}|{} Market|{} Mart|{} Pharmacy|{} Hardware|{}'s|{} Books|{} Store",
        "{}|{} Markt|Bäckerei {}|{} Apotheke",
        "{}|{} Marché|Boulangerie {}|Pharmacie {}",
        "{}|{} Supermarkt|Bakkerij {}",
        "{}|Supermercados {}|Farmacia {}",
        "{}|Supermercato {}|Farmacia {}",
    ],
    restaurant: [
        "{}|{} Grill|Cafe {}|{}'s Diner|The {}|{} Kitchen|{} Bar|{} Restaurant",
        "{}|Gasthaus {}|Café {}|Restaurant {}",
        "{}|Chez {}|Brasserie {}|Le {}",
        "{}|Eetcafé {}|Restaurant {}",
        "{}|Bar {}|Restaurante {}|Casa {}",
        "{}|Trattoria {}|Bar {}|Pizzeria {}",
    ],
    fuel: [
        "{} Fuel|{} Oil|{} Service Station",
        "{} Tankstelle",
        "Station {}",
        "Tankstation {}",
        "Gasolinera {}",
        "Stazione {}",
    ],
    parking: [
        "{} Parking|{} Garage",
        "Parkhaus {}",
        "Parking {}",
        "Parkeergarage {}",
        "Aparcamiento {}",
        "Parcheggio {}",
    ],
};
export const TITLES = [
    "Receipt|Sales Receipt|Customer Copy|Cash Sale|Duplicate",
    "Kassenbon|Quittung|Kundenbeleg",
    "Ticket de caisse|Reçu",
    "Kassabon|Bon",
    "Ticket|Recibo",
    "Scontrino|Documento commerciale",
];
export const WELCOME = [
    "Welcome to|Welcome|Thank you for visiting",
    "Willkommen bei",
    "Bienvenue",
    "Welkom bij",
    "Bienvenido a",
    "Benvenuti",
];
export const MODIFIERS = [
    "No |+ |- no |Add |w/ |* extra ",
    "ohne |+ |mit ",
    "sans |+ |avec ",
    "zonder |+ ",
    "sin |+ ",
    "senza |+ ",
];
export const SUGGESTED = [
    "Suggested gratuity|Suggested Tip|Tip guide",
    "Trinkgeld-Vorschlag",
    "Pourboire suggéré",
    "Fooi suggestie",
    "Propina sugerida",
    "Mancia suggerita",
];
export const RETURNS = [
    "Returns accepted until {}|Coupon valid through {}",
    "Umtausch bis {}",
    "Échange jusqu'au {}",
    "Ruilen tot {}",
    "Devoluciones hasta {}",
    "Cambio entro il {}",
];
export const OFFERS = [
    "Take our survey to win {}|Points balance {}|Spend {} and get a free gift",
    "Gewinnen Sie {}",
    "Gagnez {}",
    "Maak kans op {}",
    "Gane {}",
    "Vinci {}",
];
export const ITEM_COUNT = topic("items sold|total quantity", "", "Items Sold|Total Items|Total Qty|Item Count", "Anzahl Artikel", "Nb articles", "Aantal artikelen", "Total artículos", "N. articoli");
export const CARDS = [
    "Visa|Mastercard|Credit Card|Debit|AMEX|Card|~Contactless",
    "EC-Karte|Girocard|Visa|Kartenzahlung",
    "CB|Carte bancaire|Visa",
    "PIN|Pinnen|Maestro",
    "Tarjeta|Visa",
    "Carta|Bancomat",
];
export const SUBTOTAL = [
    "Subtotal|Subtotal|Sub Total|SubTotal|Sub-Total|Subttl|Net Total|~Items Total|Sub Ttl|Sub total|Item Total|Merchandise Subtotal|Food & Bev Total",
    "Zwischensumme|Zw.-Summe",
    "Sous-total",
    "Subtotaal",
    "Subtotal",
    "Subtotale",
];
export const TOTAL = [
    "Total|Total|Total|TOTAL|Grand Total|Order Total|Total Sale|Total Amount|Check Total|~Bill Total|Total Due|Total Purchase|Sale Total|Take-Out Total|Dine In Total|Total Incl. Tax|Nett Total|Ttl",
    "Summe|SUMME|Gesamt|Total",
    "Total|TOTAL|Total TTC",
    "Totaal|TOTAAL",
    "Total|TOTAL",
    "Totale|TOTALE|Totale complessivo",
];
export const DATE = topic("date|date|purchase date|transaction date|receipt date|~date of sale|When?|When was this bought?|What is the date?|visit date|sale date|@datum|@purchased at|When did I pay?|When was I there?|What date is printed on it?|From when is this receipt?|When did this take place?", "Date of the purchase|The date on the receipt|When the transaction happened|Date in YYYY-MM-DD format", ...["Date", "Datum", "Date", "Datum", "Fecha", "Data"]);
export const TIME = topic("time|time|purchase time|transaction time|At what time?|What time was it?|hour|@uhrzeit|What time did I pay?|What time is on the receipt?", "Time of the purchase|Time of day", "Time", "Uhrzeit|Zeit", "Heure", "Tijd", "Hora", "Ora");
export const RECEIPT_NUMBER = topic("receipt number|receipt no|transaction id|receipt id|transaction number", "Number of the receipt", "Receipt #|Receipt No|Check #|Trans|Bill No|Ticket|Chk|Invoice No|~Slip", "Bon-Nr.|Beleg-Nr.|Bon", "Ticket|Ticket n°", "Bonnr.|Transactie", "Ticket|Nº", "Doc. n.|Scontrino n.");
export const CASHIER = topic("cashier|cashier name|clerk|Who was the cashier?", "Who rang up the sale", "Cashier|Clerk|Operator|Served by", "Kassierer|Es bediente Sie", "Caissier|Vendeur", "Kassier|Medewerker", "Cajero|Le atendió", "Cassiere|Operatore");
export const SERVER = topic("server|waiter|server name|Who served us?|Who was the waiter?", "Name of the waiter", "Server|Waiter|Served by|Host", "Bedienung|Kellner", "Serveur", "Bediening", "Camarero", "Cameriere");
export const TABLE = topic("table|table number|Which table?", "Number of the table", "Table|Tbl|Table #", "Tisch", "Table", "Tafel", "Mesa", "Tavolo");
export const GUESTS = topic("guests|number of guests|party size|How many guests were there?", "How many people", "Guests|Gst|Pax|Covers", "Gäste|Personen", "Couverts", "Gasten", "Comensales", "Coperti");
export const REGISTER = topic("register|till number|terminal", "Number of the till", "Register|Reg|Till|POS|Lane", "Kasse", "Caisse", "Kassa", "Caja", "Cassa");
export const PUMP = topic("pump|pump number|Which pump was used?", "", "Pump|Pump #", "Säule", "Pompe", "Pomp", "Surtidor", "Pompa");
export const PLATE = topic("license plate|plate number|vehicle registration", "The car's plate", "Plate|Vehicle|Reg", "Kennzeichen", "Plaque", "Kenteken", "Matrícula", "Targa");
export const ENTRY = topic("entry time|arrival time|When did the car enter?", "", "Entry|In|Arrived", "Einfahrt", "Entrée", "Inrit", "Entrada", "Ingresso");
export const EXIT = topic("exit time|departure time|When did the car leave?", "", "Exit|Out|Left", "Ausfahrt", "Sortie", "Uitrit", "Salida", "Uscita");
export const TIP = topic("tip|tip|gratuity|tip amount|How much was the tip?|What tip was left?|@trinkgeld|How much did I tip?|What did the server get as a tip?", "Tip or gratuity paid|The tip, if any|Tip actually added, not a suggested one", "Tip|Tip|Gratuity|+ Tip", "Trinkgeld|Tip", "Pourboire", "Fooi", "Propina", "Mancia");
export const SERVICE = topic("service charge|service fee|How much is the service charge?", "Charge for service", "Service Charge|Service|Svc Chg", "Service|Servicepauschale", "Service", "Servicekosten", "Servicio", "Servizio");
export const ROUNDING = topic("rounding|rounding adjustment", "", "Rounding|Rounding Adj|Round", "Rundung", "Arrondi", "Afronding", "Redondeo", "Arrotondamento");
export const CASH = topic("cash|cash tendered|cash paid|cash given|How much cash was handed over?", "Cash given by the customer", "Cash|Cash|CASH|Cash Tendered", "Bar|Gegeben Bar|Bargeld", "Espèces", "Contant", "Efectivo", "Contanti");
export const CHANGE = topic("change|change due|change given|How much change was given?|What did I get back?|How much money came back?", "Money given back", "Change|Change|Change Due|~Cash Back", "Rückgeld|Zurück", "Rendu|Monnaie", "Wisselgeld|Terug", "Cambio", "Resto");
export const CARD_DIGITS = topic("card last4|last four digits|card last digits|What are the last digits of the card?", "Last four digits of the card", "Card No|Acct|Card #", "Kartennr.", "Carte n°", "Kaart", "Nº tarjeta", "N. carta");
export const APPROVAL = topic("approval code|auth code|authorization code", "", "Auth Code|Approval|Auth", "Genehmigung", "Autorisation", "Autorisatie", "Autorización", "Autorizzazione");
export const SAVINGS = topic("savings|total savings|How much was saved?", "", "You saved|Total Savings", "Sie sparen", "Vos économies", "Uw voordeel", "Ahorro total", "Risparmio");
