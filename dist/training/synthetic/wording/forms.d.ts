import { Dates } from "../dates.ts";
import { Money } from "../money.ts";
import { type Pen, type Printed } from "../pen.ts";
import { type Phrase, type Topic } from "./topic.ts";
export type Source = Readonly<{
    pen: Pen;
    dates: Dates;
    money: Money;
}>;
export type Maker = (source: Source) => Printed | string;
export declare const sourceFor: (pen: Pen) => Source;
/** What people write into forms. */
export declare const VALUES: {
    person: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    people: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    company: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    brand: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    product: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    code: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    phone: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    email: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => Readonly<{
        text: import("../layout.ts").Text;
        value: import("../layout.ts").Span;
    }>;
    address: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => Readonly<{
        text: import("../layout.ts").Text;
        value: import("../layout.ts").Span;
    }>;
    city: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    job: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    department: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    date: ({ pen, dates }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    time: ({ dates }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    money: ({ money }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => Readonly<{
        text: import("../layout.ts").Text;
        value: import("../layout.ts").Span;
    }>;
    count: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    percent: ({ pen, money }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    measure: ({ pen, money }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    word: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    text: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
    status: ({ pen }: Readonly<{
        pen: Pen;
        dates: Dates;
        money: Money;
    }>) => string;
};
export type Entry = Topic & Readonly<{
    make: Maker;
}>;
/** Fields about one person, which a form may repeat for several. */
export declare const PERSONAL: {
    name: Entry;
    company: Entry;
    phone: Entry;
    fax: Entry;
    email: Entry;
    address: Entry;
    job: Entry;
    born: Entry;
};
export declare const SPLIT_NAME: Entry[];
export declare const SIGNATURE: Entry;
export declare const PLACE: Entry;
/** Fields that forms in every language have. */
export declare const COMMON: readonly Entry[];
/** Whose details a section holds. The first wording is also the key. */
export declare const PEOPLE: readonly (readonly Phrase[])[];
/** English keys are composed from a subject and an attribute, so that there are too many to memorise. */
export declare const SUBJECTS: string[];
export declare const ATTRIBUTES: readonly Entry[];
export declare const ACTIONS: string[];
export declare const SIGN_OFFS: string[];
export declare const HINTS = "(if any)|(please print)|(required)|(optional)|(specify)|(see note)";
export declare const ACTION_ATTRIBUTES: readonly Entry[];
/** Keys of one word, each with what is written after it. */
export declare const SINGLES: readonly (readonly [string, Maker])[];
/** Groups of check boxes: the question, and options whose English wording is the answer. */
export declare const TICKS: readonly (readonly [Topic, readonly Phrase[]])[];
export declare const FLAGS: readonly Topic[];
export declare const YES: string[];
export declare const NO: string[];
export declare const FORM_TITLES: string[];
export declare const TITLE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const ORGANISATION: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const DATED: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
