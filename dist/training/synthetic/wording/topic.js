export const topic = (asks, about = "", ...label) => ({
    asks,
    about,
    label,
});
/** The topic with further ways to ask for it, which hold on some pages only. */
export const alsoAsked = (base, asks) => ({
    ...base,
    asks: `${base.asks}|${asks}`,
});
/** Every pairing of the names with the patterns, in which "{}" stands for the name. */
export function crossed(names, patterns) {
    const pair = (name, pattern) => {
        const text = pattern.replace("{}", name);
        return (text.includes("~") ? "~" : "") + text.replaceAll("~", "");
    };
    return patterns
        .split("|")
        .flatMap((pattern) => names.split("|").map((name) => pair(name, pattern)))
        .join("|");
}
