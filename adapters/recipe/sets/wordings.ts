/** How each field is named in schemas, described in them, and asked for in words. Alternatives are split by `|`. */
export const WORDINGS = {
  merchant: [
    "merchant|merchant|company|seller|store|storeName|vendor|merchant_name|shop|businessName|supplier|issuer",
    "Name of the shop or company|Who sold the goods|The seller's name",
    "What is the name of the store?|Who is the merchant?|Who sold it?|What company is this from?|What is the company name?|Who is the vendor?|Which shop is this?|Who was paid?|Name the seller.|What is the business called?|Which company printed this?|Who is the issuer?|Which firm made the sale?|Who did I buy from?",
  ],
  address: [
    "address|address|storeAddress|merchant_address|vendorAddress|location|company address|seller_address",
    "The merchant's full address|Postal address of the store",
    "What is the address?|What is the store's address?|What is the address of the company?|Give the merchant's full address.|Where can I find this business?|At what address was this bought?|What is the seller's location?|Where does the vendor trade from?|Where did this sale take place?|Where do I write to the merchant?",
  ],
  date: [
    "date|date|issueDate|purchase_date|transactionDate|receipt date|dateOfSale|issued_on",
    "Date of the transaction|As printed|The day of the sale",
    "What is the date?|When?|When was this bought?|What date is on the receipt?|When was it issued?|What is the transaction date?|Which day is this from?|When did the sale happen?|Give the date of purchase.|On which date did I shop here?",
  ],
  total: [
    "total|total|total|totalAmount|grand_total|amount|amountDue|total price|finalTotal|total_due",
    "The final amount, with tax|Total to pay|Including tax",
    "What is the total?|What is the total amount?|How much was it?|What is the grand total?|How much did it all cost?|What does the bill come to?|How much was charged in all?|What is the amount payable?|How much did I spend?|What is the final amount?|How much is owed in total?|What was the total with tax?",
  ],
  subtotal: [
    "subtotal|subtotal|sub_total|subtotalAmount|subtotal price",
    "Before tax|Sum of the items",
    "What is the subtotal?|How much is the subtotal?|What is the sub total amount?|What do the items add up to before extras?",
  ],
  tax: [
    "tax|tax|taxAmount|total_tax|salesTax|vat",
    "Amount of tax|Total tax charged",
    "How much is the tax?|What is the tax amount?|How much tax was charged?|What is the tax?|How much of it is tax?",
  ],
  tip: [
    "tip|tip|gratuity|tipAmount",
    "Tip added, if any",
    "How much was the tip?|What is the gratuity?|What tip was left?",
  ],
  service: [
    "serviceCharge|service_fee|service",
    "Charge for service",
    "What is the service charge?|How much was charged for service?",
  ],
  discount: [
    "discount|discountAmount|total_discount",
    "Amount taken off",
    "What is the discount?|How much was taken off?",
  ],
  rounding: [
    "rounding|roundingAdjustment",
    "Rounding adjustment",
    "What is the rounding adjustment?|By how much was it rounded?",
  ],
  cash: [
    "cash|cashPaid|amount_tendered|cashTendered",
    "Cash handed over",
    "How much cash was given?|What is the cash amount?|How much was tendered?|How much cash did the customer hand over?",
  ],
  change: [
    "change|changeDue|change_amount",
    "Money given back",
    "How much change was given?|What is the change?|How much money did the customer get back?",
  ],
  card: [
    "cardAmount|paid_by_card|creditCardPayment",
    "Amount paid by card",
    "How much was paid by card?|What amount went on the card?",
  ],
  count: [
    "itemCount|total_quantity|numberOfItems",
    "Number of items sold",
    "How many items were bought?|What is the total quantity?",
  ],
  time: [
    "time|time|transactionTime|purchase_time",
    "Time of day",
    "What is the time?|At what time was it?|What time is printed?",
  ],
  phone: [
    "phone|phone|telephone|phoneNumber|tel|merchant_phone",
    "The merchant's phone number",
    "What is the phone number?|What number can I call?|What is the store's telephone number?",
  ],
  fax: ["fax|faxNumber", "Fax number", "What is the fax number?|Where can I send a fax?"],
  email: ["email|emailAddress|contact_email", "Email address", "What is the email address?|Which email is given?"],
  website: ["website|url", "Web address", "What is the website?|Which web address is printed?"],
  cashier: ["cashier|cashierName|served_by", "Who served", "Who was the cashier?|Who served the customer?"],
  currency: [
    "currency|currency|currency_code",
    "Currency of the amounts",
    "What is the currency?|Which currency is used?",
  ],
  taxId: [
    "taxId|gst_number|vatNumber|sellerTaxId|tax registration number",
    "The seller's tax number",
    "What is the seller's tax ID?|What is the tax registration number of the vendor?",
  ],
  invoiceNumber: [
    "invoiceNumber|invoiceNumber|invoice_no|invoiceId|documentNumber",
    "The invoice's number",
    "What is the invoice number?|Which invoice is this?|What number does this invoice have?",
  ],
  receiptNumber: ["receiptNumber|receipt_no|receiptId", "The receipt's number", "What is the receipt number?"],
  issueDate: [
    "issueDate|issueDate|invoice_date|date|dateOfIssue",
    "When the invoice was issued",
    "What is the invoice date?|When was the invoice issued?|What is the date of issue?",
  ],
  dueDate: [
    "dueDate|dueDate|payment_due|payBy",
    "When payment is due",
    "What is the due date?|When is payment due?|By when must it be paid?",
  ],
  orderNumber: [
    "poNumber|purchase_order",
    "The buyer's order number",
    "What is the PO number?|Which purchase order is this for?",
  ],
  seller: [
    "seller|seller|vendor|supplier_name|from|issuer",
    "Who sends the invoice",
    "Who is the seller?|Who sent this invoice?|Who is the supplier?|Who is to be paid?",
  ],
  buyer: [
    "buyer|buyer|customer|client_name|billTo",
    "Who is billed",
    "Who is the buyer?|Who is the invoice for?|Who is the customer?|Who is being billed?",
  ],
  sellerAddress: [
    "sellerAddress|vendor_address|supplier address",
    "The seller's address",
    "What is the seller's address?|What is the address of the supplier?",
  ],
  buyerAddress: [
    "buyerAddress|billing_address|customer address",
    "The buyer's address",
    "What is the client's address?|What is the billing address?",
  ],
  buyerTaxId: ["buyerTaxId|customer_tax_id", "The buyer's tax number", "What is the client's tax ID?"],
  iban: ["iban|bankAccount", "Account to pay into", "What is the IBAN?|Which bank account should be paid?"],
  contractNumber: [
    "contractNumber|order_number|contractId",
    "Number of the contract or order",
    "What is the contract number?|What is the order number?",
  ],
  advertiser: [
    "advertiser|advertiser_name",
    "Who the advertising is for",
    "Who is the advertiser?|Whose ads are these?|For whom was the airtime bought?",
  ],
  flightFrom: [
    "flightFrom|start_date|campaignStart|periodStart",
    "First day of the flight",
    "When does the flight start?|What is the first day of the campaign?|When do the ads begin?",
  ],
  flightTo: [
    "flightTo|end_date|campaignEnd|periodEnd",
    "Last day of the flight",
    "When does the flight end?|What is the last day of the campaign?|Until when do the ads run?",
  ],
  grossAmount: [
    "grossAmount|gross_total|totalGross",
    "Total before commission",
    "What is the gross amount?|What is the gross total?|How much is it before commission?",
  ],
} as const satisfies Record<string, readonly [keys: string, descriptions: string, questions: string]>;

export type Field = keyof typeof WORDINGS;

/** Kept for the SROIE test split. No lesson uses these wordings or near copies of them. */
export const RESERVED_WORDINGS = {
  company: "Which business issued this receipt?",
  date: "On what day was the purchase made?",
  address: "Where is the shop located?",
  total: "How much did the customer have to pay altogether?",
} as const;

/** Other wordings that no lesson uses, so that tuning never sees the reserved ones. */
export const TUNING_WORDINGS = {
  company: "Whose till did this come out of?",
  date: "Tell me the calendar date of this sale.",
  address: "What street and town is the outlet in?",
  total: "What sum settled the whole bill?",
} as const;
