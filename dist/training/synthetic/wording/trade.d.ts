export declare const INVOICE_NUMBER: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const ISSUE_DATE: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const DUE_DATE: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const DELIVERY_DATE: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const ORDER_DATE: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const ORDER_NUMBER: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const CUSTOMER_NUMBER: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const TERMS: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const SALESPERSON: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const PERIOD: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const SHIP_VIA: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const IBAN: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const BIC: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const BANK: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const PAGE_NUMBER: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const SUBTOTAL: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const TAX: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const TAX_RATE: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const TOTAL: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const INVOICE_TOTAL: string[];
export declare const AMOUNT_DUE: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const PAID: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const DISCOUNT: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const SHIPPING: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const PAYMENT_METHOD: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
export declare const ITEMS: Readonly<{
    asks: import("./topic.js").Alternatives;
    about: import("./topic.js").Alternatives;
    label: import("./topic.js").Phrase;
}>;
/** The columns of a table of items. The first ask of each is the key in the shipped schemas. */
export declare const ITEM: {
    position: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    code: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    date: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    description: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    quantity: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    unit: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    unitPrice: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    discount: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    taxRate: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    tax: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    amount: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
    gross: Readonly<{
        asks: import("./topic.js").Alternatives;
        about: import("./topic.js").Alternatives;
        label: import("./topic.js").Phrase;
    }>;
};
export declare const UNITS: string[];
export declare const HOURS: string[];
export declare const THANKS: string[];
