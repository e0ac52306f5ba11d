import { VALUES } from "./forms.js";
const year = ({ pen }) => String(pen.random.int(1950, 2025));
const duration = ({ pen }) => `${pen.random.int(2, 36)} ${pen.pick("days|weeks|months|years")}`;
export const STATEMENTS = [
    [
        "The # meeting will be held in {} on {}.|We meet in {} on {} to discuss the #.",
        [VALUES.city, "Where is the # meeting?|Where will the meeting be held?|meeting location"],
        [VALUES.date, "When is the # meeting?|On what date is the meeting?|meeting date"],
    ],
    [
        "The # is expected to cost {}.|We have budgeted {} for the #.",
        [VALUES.money, "How much will the # cost?|What is the budget for the #?|# cost"],
    ],
    [
        "Please send the # to {} by {}.|{} needs the # no later than {}.",
        [VALUES.person, "Who should receive the #?|To whom should the # be sent?"],
        [VALUES.date, "What is the deadline for the #?|By when is the # needed?|deadline"],
    ],
    [
        "For questions on the #, call {} at {}.|Contact {} on {} about the #.",
        [VALUES.person, "Who should be contacted about the #?|contact person"],
        [VALUES.phone, "What number should be called about the #?|contact phone"],
    ],
    [
        "Sales of the # rose by {} in {}.|Demand for the # grew {} during {}.",
        [VALUES.percent, "By how much did the # grow?|What was the percentage increase?"],
        [year, "In which year did the # grow?"],
    ],
    [
        "The # was supplied by {}.|{} has agreed to provide the #.",
        [VALUES.company, "Who supplies the #?|Which company provides the #?|# supplier"],
    ],
    [
        "A total of {} people took part in the # study.|The # survey covered {} households.",
        [VALUES.count, "How many took part in the # study?|What was the sample size?|sample size"],
    ],
    [
        "The # trial will last {}.|Work on the # should take about {}.",
        [duration, "How long will the # take?|What is the duration?|duration"],
    ],
    [
        "{} was appointed {} last month.|We welcome {} as our new {}.",
        [VALUES.person, "Who was appointed?|Who is new in the job?"],
        [VALUES.job, "Which position was filled?"],
    ],
    [
        "Enclosed is a check for {} for the #.|We received your payment of {} for the #.",
        [VALUES.money, "How much was paid for the #?|What is the amount of the payment?|payment amount"],
    ],
    [
        "The # program was founded in {} by {}.",
        [year, "When was the # program founded?|year founded"],
        [VALUES.person, "Who founded the # program?|founder"],
    ],
    [
        "Your # has been filed under number {}.|Please quote reference {} for the #.",
        [VALUES.code, "What is the reference number of the #?|# reference"],
    ],
    [
        "The # session starts at {} in room {}.",
        [VALUES.time, "At what time does the session start?|start time"],
        [VALUES.count, "In which room is the session?|room"],
    ],
    [
        "The new # will be sold as {}.|We propose the name {} for the #.",
        [VALUES.brand, "What is the # called?|Which brand name is mentioned?"],
    ],
    ["Each # sample contained {} of the additive.", [VALUES.measure, "How much additive did each sample contain?"]],
];
/** Sentences that answer nothing. */
export const FILLERS = "Thank you for your interest in the #.|I hope this is helpful.|Let me know if you have any questions.|We look forward to hearing from you.|As discussed, the # needs further review.|The results so far are encouraging.|No decision has been made on the #.|Further details will follow.";
export const HEADLINES = "# Review|Update on the #|Proposed # Changes|# Results|New # Plan|Notes on # Testing|The Future of the #|Annual # Summary|~# Outlook";
