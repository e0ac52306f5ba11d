import { anls } from "./anls.js";
import { judgeFields } from "./fields.js";
import { schemaOf } from "./shape.js";
import { labelsOf } from "./survey.js";
export function tasksOf(labelled, { classes, shape }, options) {
    const { questions, fields, class: label } = labelsOf(labelled, options);
    const tasks = [];
    if (questions)
        tasks.push(questionsTask(questions));
    if (fields) {
        const skipped = options.scoreNotInText ? [] : Object.keys(labelled.notInText ?? {});
        const schema = options.schema ?? labelled.schema ?? schemaOf(shape, Object.keys(fields));
        tasks.push({
            async run(model, document, call) {
                const extracted = options.wordings
                    ? await askFields(model, document, options.wordings, call)
                    : await model.extract(document, schema, call);
                return judgeFields(fields, extracted, skipped);
            },
            unanswered: () => judgeFields(fields, { data: null, fields: {} }, skipped),
        });
    }
    if (label && classes.length > 1)
        tasks.push(classTask(label, classes));
    return tasks;
}
function questionsTask(questions) {
    const judge = (replies) => questions.map(({ question, answers }, i) => {
        const value = replies[i]?.text ?? null;
        return {
            kind: "questions",
            name: question,
            expected: answers,
            value,
            score: anls(value, answers),
            ...replies[i],
        };
    });
    const asked = questions.map(({ question }) => question);
    return {
        run: async (model, document, call) => judge(await model.ask(document, asked, call)),
        unanswered: () => judge([]),
    };
}
function classTask(label, classes) {
    const judge = (value, confidence) => [
        { kind: "classes", name: label, expected: [label], value, score: Number(value === label), confidence },
    ];
    return {
        async run(model, document, call) {
            const chosen = await model.classify(document, classes, call);
            return judge(chosen.label, chosen.confidence);
        },
        unanswered: () => judge(null),
    };
}
async function askFields(model, document, wordings, call) {
    const answers = await model.ask(document, Object.values(wordings), call);
    const pairs = Object.keys(wordings).map((key, i) => [key, answers[i]]);
    return { data: Object.fromEntries(pairs.map(([key, { text }]) => [key, text])), fields: Object.fromEntries(pairs) };
}
