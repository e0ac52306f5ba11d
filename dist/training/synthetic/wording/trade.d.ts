export declare const INVOICE_NUMBER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const ISSUE_DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const DUE_DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const DELIVERY_DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const ORDER_DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const ORDER_NUMBER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CUSTOMER_NUMBER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TERMS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const SALESPERSON: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PERIOD: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const SHIP_VIA: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const IBAN: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const BIC: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const BANK: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PAGE_NUMBER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const SUBTOTAL: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TAX: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TAX_RATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TOTAL: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const INVOICE_TOTAL: string[];
export declare const AMOUNT_DUE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PAID: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const DISCOUNT: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const SHIPPING: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PAYMENT_METHOD: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const ITEMS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
/** The columns of a table of items. The first ask of each is the key in the shipped schemas. */
export declare const ITEM: {
    position: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    code: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    date: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    description: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    quantity: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    unit: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    unitPrice: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    discount: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    taxRate: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    tax: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    amount: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
    gross: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: import("./topic.ts").Phrase;
    }>;
};
export declare const UNITS: string[];
export declare const HOURS: string[];
export declare const THANKS: string[];
