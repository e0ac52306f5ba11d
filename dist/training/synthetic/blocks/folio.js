import { span, spread, within } from "../layout.js";
import { code } from "../names.js";
import { PAGE_NUMBER } from "../wording/trade.js";
/** The page's number, as a running head or foot would print it, at times beside a filing number. */
export function folio(pen) {
    const { random } = pen;
    const page = random.int(2, random.pick([9, 60, 400]));
    const number = random.chance(0.7) ? span(String(page)) : undefined;
    pen.syllabus.value(PAGE_NUMBER, number, number ? 1.5 : 0.5);
    const text = number && pen.write(pen.sentence([`{}|{}|Page {}|- {} -|-{}-|Page {} of ${page + random.int(1, 9)}|({})`], number));
    const filed = pen.maybe(0.25) && pen.write(code(pen, "99999999|AAA-9999999|AA 999999"), { scale: 0.85 });
    if (text && filed)
        return spread(random.shuffled([text, filed]), pen.width);
    const only = text || filed;
    return only ? within(only, pen.width, random.pick([0, 0.5, 0.5, 1])) : undefined;
}
