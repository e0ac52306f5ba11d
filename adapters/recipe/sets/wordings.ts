/**
 * How each field is named in schemas, described in them, and asked for in words. Alternatives are split by `|`.
 * A description that starts with "The" is also put into sentences.
 */
export const WORDINGS = {
  merchant: [
    "merchant|merchant|company|seller|store|storeName|vendor|merchant_name|shop|businessName|supplier|issuer|companyName|store_name|vendorName|business|retailer|establishment|trading_name|seller_name|payee|restaurantOrStore",
    "Name of the shop or company|Who sold the goods|The seller's name|The name of the business|The name of the company that made the sale|The merchant's name as printed at the top|The full legal name of the vendor|The store or restaurant, not the customer|Trading name, without the address",
    "What is the name of the store?|Who is the merchant?|Who sold it?|What company is this from?|What is the company name?|Who is the vendor?|Which shop is this?|Who was paid?|Name the seller.|What is the business called?|Which company printed this?|Who is the issuer?|Which firm made the sale?|Who did I buy from?|Who is the seller?|Which store or restaurant is this?|Who did the customer pay?|Under what name does the seller trade?|I am filing my expenses and need the vendor's name.|Which company's name is at the top?|From whom were these goods bought?|What is the name of the establishment?|Which retailer is it?",
  ],
  address: [
    "address|address|storeAddress|merchant_address|vendorAddress|location|company address|seller_address|full_address|businessAddress|shop_address|postalAddress|store_location|mailing address|addr|premises",
    "The merchant's full address|Postal address of the store|The complete postal address of the business|The address of the seller, with street, postcode and city|The store's address as printed, all lines|The place where the purchase was made|Street, city and postal code|Where the business is|Full address on one line",
    "What is the address?|What is the store's address?|What is the address of the company?|Give the merchant's full address.|Where can I find this business?|At what address was this bought?|What is the seller's location?|Where does the vendor trade from?|Where did this sale take place?|Where do I write to the merchant?|What is the full postal address of the business, including city and postcode?|Where are the seller's premises?|If I wanted to visit this business, where would I go?|Which address is printed under the company's name?|Where was this bought?|Write out the vendor's address from street to state.|Where is it?|How should a letter to this company be addressed?|Whereabouts does the seller do business?|I have to return something. Where do I take it?|What is the location of the branch, with its road, area and city?",
  ],
  date: [
    "date|date|issueDate|purchase_date|transactionDate|receipt date|dateOfSale|issued_on|receiptDate|sale_date|txn_date|billDate|purchasedOn|documentDate|date_of_purchase",
    "Date of the transaction|As printed|The day of the sale|The date of the purchase|The date on which the receipt was issued|The transaction date, without the time|When the purchase took place|Day, month and year",
    "What is the date?|When?|When was this bought?|What date is on the receipt?|When was it issued?|What is the transaction date?|Which day is this from?|When did the sale happen?|Give the date of purchase.|On which date did I shop here?|When did I pay?|When is this dated?|What's the date on it?|When was this receipt printed?|For my expense claim, which date should I enter?|When did the transaction take place?|How is the bill dated?|When did the customer visit?|Which date does it carry?",
  ],
  total: [
    "total|total|total|totalAmount|grand_total|amount|amountDue|total price|finalTotal|total_due|total|total_amount|grandTotal|totalPayable|bill_total|amount_payable|totalCost|receiptTotal|total_incl_tax",
    "The final amount, with tax|Total to pay|Including tax|The total amount of the bill|The grand total after tax and discounts|The final amount payable|The overall cost of the purchase|What the purchase cost in the end|Final sum, not the cash handed over",
    "What is the total?|What is the total amount?|How much was it?|What is the grand total?|How much did it all cost?|What does the bill come to?|How much was charged in all?|What is the amount payable?|How much did I spend?|What is the final amount?|How much is owed in total?|What was the total with tax?|What's the total?|What is the bottom line?|How much is the bill?|What was the overall cost?|How much should I claim on expenses for this?|What does everything add up to, tax included?|How much is due?|What was I charged?|After tax and any discounts, what is the final figure?|How expensive was this purchase?|Total cost?",
  ],
  subtotal: [
    "subtotal|subtotal|sub_total|subtotalAmount|subtotal price|subtotal|netAmount|total_before_tax|amount_excl_tax|preTaxTotal",
    "Before tax|Sum of the items|The subtotal before tax|The sum of the items before tax and charges|The amount without tax",
    "What is the subtotal?|How much is the subtotal?|What is the sub total amount?|What do the items add up to before extras?|What was it before tax?|What is the pre-tax amount?|What's the subtotal?|How much is it without tax?",
  ],
  tax: [
    "tax|tax|taxAmount|total_tax|salesTax|vat|tax|tax_total|vatAmount|taxes|tax_charged",
    "Amount of tax|Total tax charged|The amount of tax charged|The total tax, as an amount and not a rate|VAT, GST or sales tax",
    "How much is the tax?|What is the tax amount?|How much tax was charged?|What is the tax?|How much of it is tax?|How much VAT or sales tax is on it?|What did the tax come to?|How much went on tax?|What's the total tax?",
  ],
  tip: [
    "tip|tip|gratuity|tipAmount|tip|tip_paid",
    "Tip added, if any|The tip or gratuity|The amount left as a tip",
    "How much was the tip?|What is the gratuity?|What tip was left?|Did I tip, and how much?|How big was the tip?",
  ],
  service: [
    "serviceCharge|service_fee|service|serviceCharge|service_charge_amount",
    "Charge for service|The service charge|The fee added for service",
    "What is the service charge?|How much was charged for service?|How much is the service fee?|What was added for service?",
  ],
  discount: [
    "discount|discountAmount|total_discount|discount|amount_off|discountTotal",
    "Amount taken off|The discount given|The amount deducted from the bill",
    "What is the discount?|How much was taken off?|How much was the discount?|What discount was applied?",
  ],
  shipping: [
    "shipping|shipping|shippingCost|freight|delivery_fee",
    "The charge for shipping|Delivery costs",
    "How much is the shipping?|What was charged for delivery?",
  ],
  rounding: [
    "rounding|roundingAdjustment|rounding_amount|roundOff",
    "Rounding adjustment|The rounding applied to the total",
    "What is the rounding adjustment?|By how much was it rounded?|How much is the rounding?",
  ],
  cash: [
    "cash|cashPaid|amount_tendered|cashTendered|cash_received|tendered|cashGiven",
    "Cash handed over|The cash that the customer handed over|The amount tendered in cash",
    "How much cash was given?|What is the cash amount?|How much was tendered?|How much cash did the customer hand over?|How much cash did the till receive?|What was handed over in cash?",
  ],
  change: [
    "change|changeDue|change_amount|change|changeGiven|cash_change",
    "Money given back|The change returned to the customer",
    "How much change was given?|What is the change?|How much money did the customer get back?|What change did I get?|How much was handed back?",
  ],
  card: [
    "cardAmount|paid_by_card|creditCardPayment|card_payment",
    "Amount paid by card|The amount charged to the card",
    "How much was paid by card?|What amount went on the card?|How much was the card payment?",
  ],
  count: [
    "itemCount|total_quantity|numberOfItems|totalQty",
    "Number of items sold|The total quantity of items",
    "How many items were bought?|What is the total quantity?|How many units were sold in all?",
  ],
  time: [
    "time|time|transactionTime|purchase_time|time|timeOfSale|receipt_time",
    "Time of day|The time of the transaction|The time of day, without the date|Hour and minute",
    "What is the time?|At what time was it?|What time is printed?|What time was the purchase?|What time of day was it?|At what hour was it rung up?",
  ],
  phone: [
    "phone|phone|telephone|phoneNumber|tel|merchant_phone|phone|contact_number|storePhone|telephone_no",
    "The merchant's phone number|The telephone number of the business|The number to call, not the fax",
    "What is the phone number?|What number can I call?|What is the store's telephone number?|How can I ring them?|What's their phone number?|Which telephone number is printed?",
  ],
  fax: [
    "fax|faxNumber|fax_no|facsimile",
    "Fax number|The fax number of the business",
    "What is the fax number?|Where can I send a fax?|Which fax number is printed?",
  ],
  email: [
    "email|emailAddress|contact_email|e_mail|vendorEmail",
    "Email address|The contact email address",
    "What is the email address?|Which email is given?|How can I email them?",
  ],
  website: [
    "website|url|web|homepage|website_url",
    "Web address|The website of the business",
    "What is the website?|Which web address is printed?|Where can I find them online?",
  ],
  cashier: [
    "cashier|cashierName|served_by|cashier|clerk",
    "Who served|The name of the cashier",
    "Who was the cashier?|Who served the customer?|Which cashier handled the sale?|What is the cashier's name?",
  ],
  currency: [
    "currency|currency|currency_code",
    "Currency of the amounts",
    "What is the currency?|Which currency is used?",
  ],
  taxId: [
    "taxId|gst_number|vatNumber|sellerTaxId|tax registration number|tax_id|vendor_tax_number|supplierVatId",
    "The seller's tax number|The tax registration number of the seller|The vendor's VAT or GST number",
    "What is the seller's tax ID?|What is the tax registration number of the vendor?|Under which number is the seller registered for tax?|What's the supplier's tax number?",
  ],
  invoiceNumber: [
    "invoiceNumber|invoiceNumber|invoice_no|invoiceId|documentNumber|invoiceNumber|inv_no|invoice_num|invoiceRef",
    "The invoice's number|The number that identifies the invoice|The invoice ID as printed",
    "What is the invoice number?|Which invoice is this?|What number does this invoice have?|What's the invoice no.?|Which number should I quote for this invoice?|What is the invoice ID?",
  ],
  receiptNumber: [
    "receiptNumber|receipt_no|receiptId|receipt_num",
    "The receipt's number|The number that identifies the receipt",
    "What is the receipt number?|Which number does this receipt have?",
  ],
  issueDate: [
    "issueDate|issueDate|invoice_date|date|dateOfIssue|issueDate|invoiceDate|issued_on|billing date",
    "When the invoice was issued|The date of the invoice|The date on which the invoice was issued",
    "What is the invoice date?|When was the invoice issued?|What is the date of issue?|When is the invoice dated?|When was this billed?",
  ],
  dueDate: [
    "dueDate|dueDate|payment_due|payBy|due_date|paymentDueDate|deadline",
    "When payment is due|The date by which payment is due|The payment deadline",
    "What is the due date?|When is payment due?|By when must it be paid?|When do I have to pay?|What is the payment deadline?",
  ],
  orderNumber: [
    "poNumber|purchase_order|purchaseOrderNumber|po",
    "The buyer's order number|The purchase order number",
    "What is the PO number?|Which purchase order is this for?|Which PO does this refer to?",
  ],
  seller: [
    "seller|seller|vendor|supplier_name|from|issuer|seller|vendorName|supplier|seller_name|billed_by",
    "Who sends the invoice|The name of the company that issued the invoice|The supplier's name, without its address",
    "Who is the seller?|Who sent this invoice?|Who is the supplier?|Who is to be paid?|Which company is billing?|Who is the vendor?|Who is this invoice from?|What is the seller's name?",
  ],
  buyer: [
    "buyer|buyer|customer|client_name|billTo|buyer|customerName|client|recipient|billed_to",
    "Who is billed|The name of the customer|The party that has to pay, without its address",
    "Who is the buyer?|Who is the invoice for?|Who is the customer?|Who is being billed?|Who is the client?|To whom is the invoice addressed?|Who has to pay?|What is the buyer's name?",
  ],
  sellerAddress: [
    "sellerAddress|vendor_address|supplier address|issuerAddress|from_address",
    "The seller's address|The full postal address of the supplier|Street, city and postcode of the vendor",
    "What is the seller's address?|What is the address of the supplier?|What is the seller's full address, with city and postcode?",
  ],
  buyerAddress: [
    "buyerAddress|billing_address|customer address|clientAddress|bill_to_address",
    "The buyer's address|The full postal address of the customer|Street, city and postcode of the buyer",
    "What is the client's address?|What is the billing address?|To which address is the invoice sent?",
  ],
  buyerTaxId: [
    "buyerTaxId|customer_tax_id|clientVatNumber",
    "The buyer's tax number|The tax ID of the customer",
    "What is the client's tax ID?|What is the buyer's tax number?",
  ],
  iban: [
    "iban|bankAccount|iban|account_iban",
    "Account to pay into|The IBAN to pay into",
    "What is the IBAN?|Which bank account should be paid?|Where should the money be transferred?",
  ],
  contractNumber: [
    "contractNumber|order_number|contractId|contract_no|orderId",
    "Number of the contract or order|The number of the contract or order",
    "What is the contract number?|What is the order number?|Which contract or order is this?",
  ],
  advertiser: [
    "advertiser|advertiser_name|advertiser|advertiserName",
    "Who the advertising is for|The name of the advertiser",
    "Who is the advertiser?|Whose ads are these?|For whom was the airtime bought?|Who is advertising?|Which advertiser is named?",
  ],
  flightFrom: [
    "flightFrom|start_date|campaignStart|periodStart|flight_start|firstAirDate",
    "First day of the flight|The first day of the flight",
    "When does the flight start?|What is the first day of the campaign?|When do the ads begin?|From which date do the ads run?",
  ],
  flightTo: [
    "flightTo|end_date|campaignEnd|periodEnd|flight_end|lastAirDate",
    "Last day of the flight|The last day of the flight",
    "When does the flight end?|What is the last day of the campaign?|Until when do the ads run?|When does the campaign finish?",
  ],
  grossAmount: [
    "grossAmount|gross_total|totalGross|gross|gross_cost",
    "Total before commission|The gross amount, before agency commission",
    "What is the gross amount?|What is the gross total?|How much is it before commission?|How much is the gross?",
  ],
} as const satisfies Record<string, readonly [keys: string, descriptions: string, questions: string]>;

export type Field = keyof typeof WORDINGS;

/** Kept for the SROIE test split. No lesson uses these wordings or near copies of them. */
export const RESERVED_WORDINGS = {
  company: "Which firm handed out this receipt?",
  date: "On what day was the shopping done?",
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
