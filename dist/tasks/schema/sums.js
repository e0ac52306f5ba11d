import { z } from "zod";
const amount = z.number().nullish();
/** Whatever amounts were found, so that sums are checked even while another field is missing. */
const Amounts = z.object({
    subtotal: amount,
    discount: amount,
    shipping: amount,
    serviceCharge: amount,
    tax: amount,
    tip: amount,
    total: amount,
    items: z.array(z.object({ amount })),
});
/** Half a cent for each rounded figure, and a hair for binary fractions. */
const slack = (figures) => 0.005 * figures + 1e-6;
/**
 * Refinements that report sums which no usual way of billing explains.
 * `steps` are the coins and notes that a total may be rounded to.
 */
export function sumChecks(steps) {
    const check = (path, error, holds) => z.refine(holds, {
        path: [path],
        error,
        params: { code: "SUM_MISMATCH" },
        when: ({ value }) => Amounts.safeParse(value).success,
    });
    return [
        check("total", "The subtotal, tax and other charges do not add up to the total.", (amounts) => amounts.subtotal == null || amounts.total == null || reachesTotal(amounts.subtotal, 1, amounts, steps)),
        check("items", "The items do not add up to the subtotal or the total.", (amounts) => itemsAddUp(amounts, steps)),
    ];
}
function itemsAddUp(amounts, steps) {
    const { subtotal, total } = amounts;
    const lines = amounts.items.flatMap((item) => item.amount ?? []);
    if (lines.length === 0 || (subtotal == null && total == null))
        return true;
    const sum = lines.reduce((a, b) => a + b);
    const reachesSubtotal = subtotal != null && adjusted(sum, amounts).some((value) => gap(value, subtotal) <= slack(lines.length + 1));
    return reachesSubtotal || reachesTotal(sum, lines.length, amounts, steps);
}
function reachesTotal(base, figures, amounts, steps) {
    const { total } = amounts;
    if (total == null)
        return false;
    // Coarse rounding is believed only of a total that is large beside the step.
    const fitting = steps.filter((step) => gap(total / step, Math.round(total / step)) < 1e-6 && (step < 1 || step <= Math.abs(total) / 50));
    const rounding = Math.max(0, ...fitting) - 0.005;
    return adjusted(base, amounts).some((value) => gap(value, total) <= Math.max(rounding, slack(figures + 3)));
}
/** A base with every choice of the charges, since each may be in the prices already or, as a tip, come on top. */
function adjusted(base, { discount, shipping, serviceCharge, tax, tip }) {
    const charges = [discount && -Math.abs(discount), shipping, serviceCharge, tax, tip];
    return charges.reduce((sums, charge) => (charge ? sums.flatMap((sum) => [sum, sum + charge]) : sums), [base]);
}
/** Signs are set aside: a credit note may print its minus on the total alone. */
const gap = (a, b) => Math.abs(Math.abs(a) - Math.abs(b));
