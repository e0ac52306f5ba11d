import { thing } from "../lexicon.js";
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
const reason = ({ pen }) => `${pen.pick("the|our")} ${thing(pen)} ${pen.pick("was too costly|had failed|was late|needed more work|had changed|was missing")}`;
const object = ({ pen }) => thing(pen);
const WHO = [VALUES.person, "Who %ed the #?|By whom was the # %ed?"];
const WHEN = [VALUES.date, "When was the # %ed?|On what date was the # %ed?|date the # was %ed"];
const WHERE = [VALUES.city, "Where was the # %ed?|In which city was the # %ed?"];
/** Statements that take any regular verb, for which "%" stands. Each of their questions names its subject. */
// biome-ignore format: one statement a row
export const TEMPLATES = [
    ["{} %ed the # on {}.|The # was %ed by {} on {}.", WHO, WHEN],
    ["On {}, {} %ed the #.|As of {}, {} had %ed the #.", WHEN, WHO],
    ["The # was %ed in {} by {}.|While in {}, {} %ed the #.", WHERE, WHO],
    ["{} asked {} to % the #.|{} wants {} to % the #.", [VALUES.person, "Who made the request to % the #?"], [VALUES.person, "Who is to % the #?|Who was asked to % the #?"]],
    ["{} of {} will % the #.|{}, who works for {}, is going to % the #.", [VALUES.person, "Who will % the #?|Which person is going to % the #?"], [VALUES.company, "Which company's employee will % the #?"]],
    ["It will cost {} to % the #, and take {}.|To % the # we need {} and {}.", [VALUES.money, "How much is needed to % the #?|What does it cost to % the #?"], [duration, "How long will it take to % the #?"]],
    ["The # went from {} to {}.|The #, formerly {}, now stands at {}.", [VALUES.percent, "What was the # before?|earlier #"], [VALUES.percent, "What is the # now?|new #"]],
    ["The # was {} in {}, against {} a year earlier.", [VALUES.money, "What was the latest #?|What is the most recent figure for the #?"], [year, "For which year is the latest # given?"], [VALUES.money, "What was the # in the year before?|prior year #"]],
    ["We %ed the # because {}.|The # was %ed since {}.", [reason, "Why was the # %ed?|reason the # was %ed"]],
    ["Of the {} # units, {} were %ed.|There were {} # units, and we %ed {} of them.", [({ pen }) => String(pen.random.int(100, 999)), "How many # units were there in all?|total number of # units"], [({ pen }) => String(pen.random.int(2, 99)), "How many # units were %ed?"]],
    ["The purpose of the # is to % the {}.|The # is meant to % the {}.", [object, "What is the # supposed to %?"]],
    ["The # is known as {}.|We call the # {}.|{} is the name of the #.", [VALUES.brand, "What is the name of the #?|What is the # called?"]],
    ["The # measures {}.|We found a # of {}.|A # of {} was %ed.", [VALUES.measure, "What is the measurement of the #?|What value is given for the #?"]],
    ["The # is headed by {}, {}.|{}, {}, is in charge of the #.", [VALUES.person, "Who heads the #?|Who is responsible for the #?"], [VALUES.job, "What is the job title of the head of the #?"]],
    ["About {} of those asked preferred the #.|The # was favored by {} of the sample.", [VALUES.percent, "What percentage preferred the #?|What share chose the #?"]],
    ["The # runs from {} until {}.|The # opens on {} and closes on {}.", [({ dates }) => dates.day(3), "When does the # begin?|# start date"], [({ dates }) => dates.day(45), "When does the # end?|# end date"]],
    ["Mail the # to {}.|The # should be returned to {}.", [VALUES.address, "To which address should the # go?|Where should the # be mailed?"]],
];
/** Sentences that answer nothing. */
export const FILLERS = "Thank you for your interest in the #.|I hope this is helpful.|Let me know if you have any questions.|We look forward to hearing from you.|As discussed, the # needs further review.|The results so far are encouraging.|No decision has been made on the #.|Further details will follow.";
export const HEADLINES = "# Review|Update on the #|Proposed # Changes|# Results|New # Plan|Notes on # Testing|The Future of the #|Annual # Summary|# and #|Effects of # on #|#|# Status|Request for #|A Comparison of # with #|#: Phase II|Guidelines for #|# by #|Revised # Schedule|~# Outlook";
