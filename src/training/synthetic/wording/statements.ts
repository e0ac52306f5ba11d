import { role } from "./parties.ts";
import { topic } from "./topic.ts";

export const STATEMENT_TITLES = [
  "Account Statement|Bank Statement|Statement of Account|Checking Summary",
  "Kontoauszug",
  "Relevé de compte",
  "Rekeningafschrift",
  "Extracto de cuenta",
  "Estratto conto",
];
export const HOLDER = role(
  "account holder|customer",
  "Whose account is this?",
  "Name of the account's owner",
  "Account Holder|Account Name|Customer",
  "Kontoinhaber",
  "Titulaire",
  "Rekeninghouder",
  "Titular",
  "Intestatario",
);
export const ACCOUNT = topic(
  "account number|account no|account id",
  "Number of the account",
  "Account Number|Account No.|Acct #",
  "Kontonummer",
  "N° de compte",
  "Rekeningnummer",
  "Nº de cuenta",
  "Numero conto",
);
export const STATEMENT_DATE = topic(
  "statement date|date|When was the statement issued?",
  "Date of the statement",
  "Statement Date|Date",
  "Auszugsdatum|Datum",
  "Date du relevé",
  "Datum",
  "Fecha",
  "Data",
);
export const STATEMENT_PERIOD = topic(
  "statement period|period|Which period does it cover?",
  "The period covered",
  "Statement Period|Period",
  "Zeitraum",
  "Période",
  "Periode",
  "Periodo",
  "Periodo",
);
export const OPENING = topic(
  "opening balance|starting balance|previous balance|What was the balance at the start?",
  "Balance at the start of the period",
  "Opening Balance|Beginning Balance|Previous Balance|~Brought Forward",
  "Alter Kontostand|Anfangssaldo",
  "Ancien solde",
  "Beginsaldo",
  "Saldo inicial",
  "Saldo iniziale",
);
export const CLOSING = topic(
  "closing balance|ending balance|new balance|final balance|What is the balance at the end?",
  "Balance at the end of the period",
  "Closing Balance|Ending Balance|New Balance",
  "Neuer Kontostand|Endsaldo",
  "Nouveau solde",
  "Eindsaldo",
  "Saldo final",
  "Saldo finale",
);
export const TRANSACTIONS = topic("transactions|transactions|entries|movements|~bookings", "Every transaction");
export const DEBIT = topic(
  "debit|withdrawal|money out|paid out",
  "Amount taken from the account",
  "Debit|Withdrawals|Paid Out|Money Out",
  "Soll|Belastung",
  "Débit",
  "Af",
  "Cargo|Debe",
  "Addebiti|Dare",
);
export const CREDIT = topic(
  "credit|deposit|money in|paid in",
  "Amount paid into the account",
  "Credit|Deposits|Paid In|Money In",
  "Haben|Gutschrift",
  "Crédit",
  "Bij",
  "Abono|Haber",
  "Accrediti|Avere",
);
export const AMOUNT = topic(
  "amount|value|sum",
  "Amount of the line",
  "Amount",
  "Betrag",
  "Montant",
  "Bedrag",
  "Importe",
  "Importo",
);
export const BALANCE = topic(
  "balance|running balance",
  "Balance after the transaction",
  "Balance",
  "Saldo",
  "Solde",
  "Saldo",
  "Saldo",
  "Saldo",
);
export const NARRATIVE = topic(
  "description|details|narrative|memo",
  "What the line is for",
  "Description|Details|Transaction",
  "Buchungstext|Vorgang",
  "Libellé",
  "Omschrijving",
  "Concepto",
  "Descrizione",
);
export const MOVEMENTS = [
  "Card payment|Transfer|Direct Debit|POS|ACH|Check||",
  "Lastschrift|Überweisung|Kartenzahlung|",
  "Virement|Prélèvement|Carte|",
  "Incasso|Overboeking|",
  "Transferencia|Recibo|",
  "Bonifico|Addebito|",
];

export const PAYSLIP_TITLES = [
  "Payslip|Earnings Statement|Pay Stub|Salary Slip",
  "Gehaltsabrechnung|Lohnabrechnung",
  "Bulletin de paie",
  "Loonstrook",
  "Nómina",
  "Busta paga",
];
export const EMPLOYER = role("employer|company", "Who is the employer?", "Name of the employer");
export const EMPLOYEE = topic(
  "employee name|employee|Who is the employee?|Whose payslip is this?",
  "Name of the employee",
  "Employee|Employee Name|Name",
  "Mitarbeiter|Name",
  "Salarié",
  "Werknemer",
  "Trabajador",
  "Dipendente",
);
export const STAFF_NUMBER = topic(
  "employee id|employee number|staff number",
  "",
  "Employee ID|Emp. No.|Staff No.",
  "Personalnummer",
  "Matricule",
  "Personeelsnummer",
  "Nº empleado",
  "Matricola",
);
export const PAY_DATE = topic(
  "pay date|payment date|When was it paid?",
  "",
  "Pay Date|Payment Date",
  "Auszahlung am",
  "Date de paiement",
  "Betaaldatum",
  "Fecha de pago",
  "Data pagamento",
);
export const PAY_PERIOD = topic(
  "pay period|period|Which period is it for?",
  "",
  "Pay Period|Period",
  "Abrechnungsmonat",
  "Période",
  "Periode",
  "Periodo",
  "Periodo",
);
export const GROSS = topic(
  "gross pay|gross salary|total earnings|How much was earned before deductions?",
  "Pay before deductions",
  "Gross Pay|Total Earnings|Gross",
  "Gesamtbrutto|Brutto",
  "Salaire brut",
  "Brutoloon",
  "Total devengado",
  "Totale lordo",
);
export const WITHHELD = topic(
  "total deductions|How much was deducted in all?",
  "Sum of the deductions",
  "Total Deductions",
  "Summe Abzüge",
  "Total retenues",
  "Totaal inhoudingen",
  "Total deducciones",
  "Totale trattenute",
);
export const NET = topic(
  "net pay|net salary|take home pay|How much was paid out?",
  "Pay after deductions",
  "Net Pay|Take Home|Net Amount",
  "Auszahlungsbetrag|Netto",
  "Net à payer",
  "Nettoloon",
  "Líquido a percibir",
  "Netto in busta",
);
export const EARNINGS = topic(
  "earnings|pay items",
  "Each kind of pay",
  "Earnings|Payments",
  "Bezüge",
  "Gains",
  "Loon",
  "Devengos",
  "Competenze",
);
export const DEDUCTIONS = topic(
  "deductions|withholdings",
  "Each deduction",
  "Deductions",
  "Abzüge",
  "Retenues",
  "Inhoudingen",
  "Deducciones",
  "Trattenute",
);
export const YEAR_TO_DATE = topic(
  "year to date|ytd",
  "Sum for the year so far",
  "YTD|Year to Date",
  "Jahreswert",
  "Cumul",
  "Cumulatief",
  "Acumulado",
  "Progressivo",
);
export const EARNING_LINES = [
  topic(
    "base salary|basic pay|regular pay",
    "",
    "Basic Salary|Regular|Base Pay",
    "Grundgehalt",
    "Salaire de base",
    "Salaris",
    "Salario base",
    "Paga base",
  ),
  topic(
    "overtime|overtime pay",
    "",
    "Overtime",
    "Überstunden",
    "Heures sup.",
    "Overwerk",
    "Horas extra",
    "Straordinari",
  ),
  topic("bonus", "", "Bonus", "Prämie", "Prime", "Bonus", "Incentivos", "Premio"),
];
export const DEDUCTION_LINES = [
  topic(
    "income tax|tax withheld",
    "",
    "Income Tax|Federal Tax|PAYE",
    "Lohnsteuer",
    "Impôt sur le revenu",
    "Loonheffing",
    "IRPF",
    "IRPEF",
  ),
  topic(
    "pension|pension contribution",
    "",
    "Pension|Retirement",
    "Rentenversicherung",
    "Retraite",
    "Pensioen",
    "Plan de pensiones",
    "Fondo pensione",
  ),
  topic(
    "health insurance",
    "",
    "Health Insurance|Medical",
    "Krankenversicherung",
    "Mutuelle",
    "Zorgverzekering",
    "Seguro médico",
    "Assicurazione sanitaria",
  ),
];
