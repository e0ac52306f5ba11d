import { fieldQuestion } from "../../../src/prompt/query.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Lesson } from "../../../src/training/sample.ts";
import { oneOf, valueLesson } from "./lessons.ts";

/** A line item. A cell is `null` where nothing is printed, and missing where that is not known. */
export type Item = Readonly<
  { description: Copied } & Partial<Record<"quantity" | "unitPrice" | "amount", Copied | null>>
>;

type Column = keyof Item;

const KEYS: Readonly<Record<Column, string>> = {
  description: "description|name|item|product|itemName|product_name|title|article|item_description|label",
  quantity: "quantity|qty|count|units|numberOfUnits|item_quantity|pieces",
  unitPrice: "unitPrice|unit_cost|priceEach|rate|price_per_unit|itemUnitPrice",
  amount: "amount|total|lineTotal|total_price|line_amount|extendedPrice|item_total|sum",
};

const QUESTIONS = {
  quantity:
    "How many @ were bought?|What is the quantity of @?|@ quantity|How many of @ are listed?|Give the number of units of @.|What quantity is shown for '@'?",
  unitPrice:
    "What is the unit price of @?|How much is one @?|@ unit price|What does @ cost each?|Give the price per unit of @.",
  amount:
    "How much was charged for @?|What is the amount for @?|What did the @ come to?|@ amount|What is the line total for @?|How much did I spend on @?|Find the amount billed for '@'.",
} as const;

const COLUMNS = Object.keys(KEYS) as Column[];

/** Asks for all the items of a page, in columns whose every cell is known. */
export function rowsLessons(items: readonly Item[], random: Random): Lesson[] {
  if (items.length === 0) return [];
  const known = COLUMNS.filter((column) => items.every((item) => item[column] !== undefined));
  const standard = random.chance(0.55);
  let columns = standard ? known : known.filter((column) => column === "description" || random.chance(0.65));
  if (!standard && random.chance(0.4)) columns = random.shuffled(columns);
  const question = standard
    ? "items"
    : oneOf(
        "items|lineItems|products|purchases|lines|items_bought|orderLines|purchased_items|articles|goods|entries|positions",
        random,
      );
  return [
    {
      kind: "rows",
      question: fieldQuestion([question]),
      columns: columns.map((column) => fieldQuestion([standard ? column : oneOf(KEYS[column], random)])),
      reply: items.map((item) => columns.map((column) => item[column] ?? null)),
    },
  ];
}

/** Questions about single items, which name the item or its amount. */
export function itemLessons(items: readonly Item[], count: number, random: Random): Lesson[] {
  const unique = (column: Column, text: string) =>
    items.filter((item) => item[column]?.text.includes(text)).length === 1;
  return random.sample(items, count).flatMap((item) => {
    const { description, amount } = item;
    if (amount && unique("amount", amount.text) && random.chance(0.2)) {
      return [valueLesson(`${oneOf("Which item came to|What was bought for", random)} ${amount.text}?`, description)];
    }
    const name = description.text.split(" ").slice(0, 5).join(" ");
    const columns = (["quantity", "unitPrice", "amount"] as const).filter((column) => item[column]);
    if (!unique("description", name) || columns.length === 0) return [];
    const column = random.pick(columns);
    const spoken = random.chance(0.6) ? name.toLowerCase() : name;
    return [valueLesson(oneOf(QUESTIONS[column], random).split("@").join(spoken), item[column]!)];
  });
}
