/** The shape of a rectangle given by its top left corner and its size. */
export const rectangle = (left, top, width, height) => [
    left,
    top,
    left + width,
    top + height,
];
export const checkBox = (checked) => (checked ? "☒" : "☐");
/** Sorts the pages of a result whose parts may come in any order. */
export const byNumber = (a, b) => (a.number ?? 0) - (b.number ?? 0);
