export declare const STATEMENT_TITLES: string[];
export declare const HOLDER: import("./parties.ts").Role;
export declare const ACCOUNT: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const STATEMENT_DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const STATEMENT_PERIOD: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const OPENING: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CLOSING: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TRANSACTIONS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const DEBIT: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CREDIT: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const AMOUNT: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const BALANCE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const NARRATIVE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const MOVEMENTS: string[];
export declare const PAYSLIP_TITLES: string[];
export declare const EMPLOYER: import("./parties.ts").Role;
export declare const EMPLOYEE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const STAFF_NUMBER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PAY_DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PAY_PERIOD: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const GROSS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const WITHHELD: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const NET: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const EARNINGS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const DEDUCTIONS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const YEAR_TO_DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const EARNING_LINES: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>[];
export declare const DEDUCTION_LINES: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>[];
